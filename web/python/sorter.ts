import type { Play } from "../engine/play";
import { colouredLine, marginOf } from "../ui/code";
import { button } from "../ui/controls";
import { announce, fill, html, set } from "../ui/dom";
import { sound } from "../ui/sound";
import { t, tn } from "../ui/words";
import { type Light, type Listing, lightRow } from "./listing";

function spoken(text: string, line: number): string {
  const [steps, values] = [Math.ceil(marginOf(text).length / 4), { line, code: text.trim() }];
  return steps
    ? tn("Line {line}, {n} step in: {code}", "Line {line}, {n} steps in: {code}", steps, values)
    : t("Line {line}: {code}", values);
}

/** What to do about a line that Python cannot read, where lines can be moved and not typed. */
export function adviceOnOrder(program: string, line: number): string {
  const [above = "", own = ""] = ["", ...program.split("\n")].slice(line - 1);
  return marginOf(own).length > marginOf(above).length && !above.trimEnd().endsWith(":")
    ? t(
        "This line starts further in, so it belongs under a line that ends with a colon. Move the lines, and run it again.",
      )
    : t(
        "A line that ends with a colon must have a line further in just under it, and only such a line can start a step in. Move the lines, and run it again.",
      );
}

/** The lines of a shuffled level, to be dragged into order, or moved with their buttons. */
export class Sorter implements Listing {
  readonly element = html("ol", { class: "code python-sorter", dir: "ltr", "aria-label": t("Your program") });
  private drawn?: string;

  constructor(private readonly play: Play) {
    this.draw();
  }

  private get lines(): string[] {
    return this.play.solution.trimEnd().split("\n");
  }

  draw(): void {
    if (this.drawn === this.play.solution) return;
    this.drawn = this.play.solution;
    fill(
      this.element,
      this.lines.map((text, i) => this.row(text, i)),
    );
  }

  light(line: number | undefined, why: Light): void {
    lightRow(this.element, line, why);
  }

  focus(): void {}

  private row(text: string, index: number): HTMLElement {
    const code = text.trim();
    const mover = (label: string, icon: "up" | "down", to: number) => {
      const move = () => this.move(index, to, document.activeElement === control ? icon : undefined);
      const control = button(label, move, { icon, kind: "bare quiet" });
      return set(control, { "aria-disabled": to < 0 || to >= this.lines.length, "data-way": icon });
    };
    const row = html(
      "li",
      { "data-number": index + 1 },
      html("span", { class: "unseen" }, spoken(text, index + 1)),
      html("code", { "aria-hidden": true }, colouredLine(text)),
      mover(t("Move up: {code}", { code }), "up", index - 1),
      mover(t("Move down: {code}", { code }), "down", index + 1),
    );
    row.addEventListener("pointerdown", (press) => this.drag(row, index, press));
    return row;
  }

  /** `focused` is the button that the keys were on, which goes with its line. */
  private move(from: number, to: number, focused?: string): void {
    const { lines } = this;
    if (to === from || to < 0 || to >= lines.length) return;
    lines.splice(to, 0, ...lines.splice(from, 1));
    this.play.do(`write\n${lines.join("\n")}\n`);
    sound("place");
    announce(spoken(lines[to] ?? "", to + 1));
    if (focused) this.element.children[to]?.querySelector<HTMLElement>(`[data-way=${focused}]`)?.focus();
  }

  private drag(row: HTMLElement, from: number, press: PointerEvent): void {
    if (press.button !== 0 || (press.target instanceof Element && press.target.closest("button"))) return;
    const rows = [...this.element.querySelectorAll("li")];
    const pitch = (rows[1]?.offsetTop ?? 1) - (rows[0]?.offsetTop ?? 0);
    const dragging = new AbortController();
    let to = from;
    const follow = ({ clientY }: PointerEvent) => {
      const distance = Math.min(Math.max(clientY - press.clientY, -from * pitch), (rows.length - 1 - from) * pitch);
      to = from + Math.round(distance / pitch);
      for (const [i, each] of rows.entries()) {
        const aside = i > from && i <= to ? -pitch : i < from && i >= to ? pitch : 0;
        each.style.translate = `0 ${i === from ? distance : aside}px`;
      }
    };
    const drop = (event: PointerEvent) => {
      dragging.abort();
      for (const each of rows) set(each, { style: undefined, "data-dragged": false });
      if (event.type === "pointerup") this.move(from, to);
    };
    set(row, { "data-dragged": true }).setPointerCapture(press.pointerId);
    row.addEventListener("pointermove", follow, dragging);
    row.addEventListener("pointerup", drop, dragging);
    row.addEventListener("pointercancel", drop, dragging);
  }
}
