import type { LevelMark, Problem } from "../engine/types.gen";
import type { Highlighter } from "../play/game";
import { fill, html } from "../ui/dom";
import { t } from "../ui/words";
import { endOfChange, samePlace } from "./caret";
import type { Draft } from "./draft";

/** A plain text area, with line numbers and each problem marked on its line behind it. */
export class TextEditor {
  private readonly area = html("textarea", {
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    "aria-label": t("The level's text"),
    "data-keys": true,
  });
  private readonly numbers = html("pre", { class: "line-numbers" });
  private readonly marks = html("div");
  private readonly dimmed = html("div", { class: "behind-text over-text", "aria-hidden": true });
  private readonly coloured = html("pre", { class: "coloured-text", "aria-hidden": true });
  private lines: string[] = [];
  readonly element: HTMLElement;

  constructor(
    private readonly draft: Draft,
    private readonly highlight?: Highlighter,
  ) {
    const behind = html("div", { class: "behind-text", "aria-hidden": true }, this.marks, this.numbers);
    this.element = html("div", { class: "text-editor" }, behind, highlight && this.coloured, this.area, this.dimmed);
    this.area.addEventListener("input", () => draft.type(this.area.value));
    this.area.addEventListener("scroll", () => {
      behind.style.translate = this.dimmed.style.translate = `0 ${-this.area.scrollTop}px`;
      this.colour();
    });
    draft.onChange((byUndo) => this.showText(byUndo));
    this.showText(false);
  }

  mark(problems: Problem[]): void {
    const marks = problems.map(
      (problem) =>
        problem.line !== undefined &&
        html("div", {
          class: `line-mark ${problem.severity}`,
          style: `--number:${problem.line}`,
          "data-line": problem.line,
        }),
    );
    fill(this.marks, marks);
  }

  /** Dims the lines of unneeded parts. */
  dim(marks: LevelMark[]): void {
    const lines = new Set(marks.flatMap(({ line }) => line ?? []));
    const veils = [...lines].map((line) =>
      html("div", { class: "dimmed-line", style: `--number:${line}`, "data-line": line }),
    );
    fill(this.dimmed, veils);
  }

  /** Selects a problem's place, and scrolls to it. */
  reveal({ line = 1, column = 1, length = 0 }: Problem): void {
    const { lines } = this;
    const lineStart = lines.slice(0, line - 1).reduce((offset, text) => offset + text.length + 1, 0);
    const offsetOf = (characters: number) =>
      lineStart + [...(lines[line - 1] ?? "")].slice(0, characters).join("").length;
    this.area.focus();
    this.area.setSelectionRange(offsetOf(column - 1), offsetOf(column - 1 + length));
    this.scrollTo(line);
  }

  scrollTo(line: number): void {
    this.area.scrollTop = (line - 1) * this.lineHeight - this.area.clientHeight / 3;
  }

  private get lineHeight(): number {
    return Number.parseFloat(getComputedStyle(this.area).lineHeight) || 1;
  }

  /** Draws the lines that can be seen behind the text area, whose own letters are then clear. */
  private colour(): void {
    if (!this.highlight) return;
    const linesInView = 150;
    const { scrollLeft, scrollTop } = this.area;
    const from = Math.max(Math.floor(scrollTop / this.lineHeight) - 1, 0);
    const lines = this.highlight(this.lines, from, from + linesInView).map((line) => [line, "\n"]);
    const sheet = html("div", {}, lines);
    sheet.style.translate = `${-scrollLeft}px ${from * this.lineHeight - scrollTop}px`;
    fill(this.coloured, sheet);
  }

  /** An undo shows what it has changed. Any other change leaves the caret and the view where they were. */
  private rewrite(text: string, byUndo: boolean): void {
    const { area } = this;
    const { value, selectionStart, selectionEnd, scrollLeft, scrollTop } = area;
    const follows = byUndo && document.activeElement === area;
    const placeOf = (offset: number) => (follows ? endOfChange(value, text) : samePlace(offset, value, text));
    area.value = text;
    area.setSelectionRange(placeOf(selectionStart), placeOf(selectionEnd));
    area.scrollTo(scrollLeft, scrollTop);
    if (!follows) return;
    const line = text.slice(0, area.selectionEnd).split("\n").length;
    const depth = line * this.lineHeight - area.scrollTop;
    if (depth < this.lineHeight || depth > area.clientHeight) this.scrollTo(line);
  }

  private showText(byUndo: boolean): void {
    if (this.area.value !== this.draft.text) this.rewrite(this.draft.text, byUndo);
    this.lines = this.draft.text.split("\n");
    fill(this.numbers, this.lines.map((_, i) => i + 1).join("\n"));
    this.colour();
  }
}
