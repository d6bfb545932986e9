// The walrus's mind beside the board: what the exit wants, its stack, and its display.
import { type Child, fill, html, set } from "../ui/dom";
import { icon } from "../ui/icons";
import { costText, directionName, t, tn, tx } from "../ui/words";
import type { Scene, View } from "./types.gen";

/** A longer list shows only its two ends. */
const mostShown = 24;
const mostEmptySlots = 8;

/** Makes control characters visible, but keeps line breaks. */
function legible(text: string): string {
  return text.replace(/[^\n\P{Cc}]/gu, (char) => String.fromCharCode(0x2400 + Math.min(char.charCodeAt(0), 0x21)));
}

function listed<Item>(items: Item[], draw: (item: Item) => HTMLElement): HTMLElement[] {
  if (items.length <= mostShown) return items.map(draw);
  return [...items.slice(0, mostShown / 2).map(draw), html("li", {}, "…"), ...items.slice(-mostShown / 2).map(draw)];
}

function chips(values: number[], withLetters: boolean): HTMLElement[] {
  const letter = (value: number) => withLetters && value > 32 && value < 127 && String.fromCharCode(value);
  return listed(values, (value) =>
    html("li", { class: "walrus-chip", "data-letter": letter(value) || undefined }, value),
  );
}

/** How much the walrus remembers and, if that leaves a choice, which number it uses first. */
function memoryRule({ unlimited, stackSize, lifo }: Scene): string {
  const order = lifo ? t("Uses the newest number first.") : t("Uses the oldest number first.");
  if (unlimited) return order;
  const room = tn("Room for {n} number.", "Room for {n} numbers.", stackSize);
  return stackSize > 1 ? `${room} ${order}` : room;
}

export class Panels {
  private readonly wishes = html("div", { class: "walrus-wishes" });
  private readonly door = html("h2", { class: "caption" });
  private readonly values = html("ol", { class: "walrus-chips walrus-stack", dir: "ltr" });
  private readonly screen = html("pre", {
    class: "walrus-display",
    dir: "ltr",
    role: "group",
    tabindex: 0,
    "aria-label": t("Display"),
  });
  private readonly status = html("p", { class: "walrus-status" });
  private readonly spells: boolean;
  private shown?: View;
  readonly element: HTMLElement;

  constructor(private readonly scene: Scene) {
    const uses = (chars: string) => [...chars].some((char) => char in scene.meanings);
    this.spells = uses('",');
    const part = (hidden: boolean, ...children: Child[]) => html("section", { hidden }, children);
    this.element = html(
      "div",
      { class: "panel walrus-mind", tabindex: 0, role: "group", "aria-label": t("What the walrus knows") },
      part(false, this.door, this.wishes),
      part(
        !scene.wantsStack && Object.keys(scene.meanings).every((char) => "><^v@# ".includes(char)),
        html("h2", { class: "caption" }, t("Memory"), " ", html("small", {}, memoryRule(scene))),
        this.values,
      ),
      part(!scene.winDisplay && !uses(".,"), html("h2", { class: "caption" }, t("Display")), this.screen),
      this.status,
    );
  }

  update(view: View, won: boolean): void {
    fill(
      this.door,
      tx("The exit {state}", {
        state: html(
          "b",
          { class: "walrus-door", "data-open": view.exitOpen },
          view.exitOpen ? t("exit|open") : t("exit|shut"),
        ),
      }),
    );
    fill(this.wishes, this.wishList(view));
    if (String(view.stack) !== String(this.shown?.stack)) this.showStack(view.stack);
    fill(this.screen, legible(view.display)).scrollTop = this.screen.scrollHeight;
    set(fill(this.status, html("b", {}, costText(view.turns, "turn")), " ", statusOf(view, won)), {
      "data-held": view.walrus.held,
    });
    this.shown = view;
  }

  private wishList({ stackMet, displayMet }: View): Child {
    const { wantsStack, winStack, winDisplay, wish } = this.scene;
    const line = (met: boolean, label: string, items: HTMLElement[]) =>
      html(
        "div",
        { class: "walrus-wish", "data-met": met },
        icon(met ? "check" : "cross"),
        html("span", { class: "unseen" }, met ? t("Done:") : t("Not yet:"), " "),
        label,
        html("ol", { class: "walrus-chips", dir: "ltr" }, items),
      );
    const letter = (char: string) =>
      html("li", { class: "walrus-letter" }, legible(char.replace(" ", "␣").replace("\n", "↵")));
    return [
      wantsStack &&
        line(stackMet, winStack.length ? t("Wants the numbers") : t("Wants an empty memory"), chips(winStack, false)),
      winDisplay && line(displayMet, t("Wants to read"), listed([...winDisplay], letter)),
      !wantsStack && !winDisplay && wish,
    ];
  }

  private showStack(stack: number[]): void {
    const filled = chips(stack, this.spells);
    filled.at(this.scene.lifo ? -1 : 0)?.toggleAttribute("data-next");
    const free = Math.max(Math.min(this.scene.stackSize, mostEmptySlots) - stack.length, 0);
    const slots = Array.from({ length: free }, () => html("li", { class: "walrus-slot", "aria-hidden": true }));
    fill(this.values, filled, slots);
  }
}

export function statusOf({ walrus }: View, won: boolean): string {
  if (won) return t("The walrus is home!");
  const heading = { direction: directionName(walrus.facing) };
  if (walrus.stringMode && !walrus.held) return t("The walrus is collecting letters, heading {direction}.", heading);
  return walrus.why || t("The walrus is heading {direction}.", heading);
}
