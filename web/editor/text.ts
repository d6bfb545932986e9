import type { Problem } from "../engine/types.gen";
import { fill, html } from "../ui/dom";
import type { Draft } from "./draft";

/** A plain text area, with line numbers and each problem marked on its line behind it. */
export class TextEditor {
  private readonly area = html("textarea", {
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    "aria-label": "The level's text",
    "data-keys": true,
  });
  private readonly numbers = html("pre", { class: "line-numbers" });
  private readonly marks = html("div");
  readonly element: HTMLElement;

  constructor(private readonly draft: Draft) {
    const behind = html("div", { class: "behind-text", "aria-hidden": true }, this.marks, this.numbers);
    this.element = html("div", { class: "text-editor" }, behind, this.area);
    this.area.addEventListener("input", () => draft.type(this.area.value));
    this.area.addEventListener("scroll", () => {
      behind.style.translate = `0 ${-this.area.scrollTop}px`;
    });
    draft.onChange(() => this.showText());
    this.showText();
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

  /** Selects a problem's place, and scrolls to it. */
  reveal({ line = 1, column = 1, length = 0 }: Problem): void {
    const lines = this.draft.text.split("\n");
    const lineStart = lines.slice(0, line - 1).reduce((offset, text) => offset + text.length + 1, 0);
    const offsetOf = (characters: number) =>
      lineStart + [...(lines[line - 1] ?? "")].slice(0, characters).join("").length;
    this.area.focus();
    this.area.setSelectionRange(offsetOf(column - 1), offsetOf(column - 1 + length));
    this.area.scrollTop =
      (line - 1) * Number.parseFloat(getComputedStyle(this.area).lineHeight) - this.area.clientHeight / 3;
  }

  private showText(): void {
    if (this.area.value !== this.draft.text) this.area.value = this.draft.text;
    fill(
      this.numbers,
      this.draft.text
        .split("\n")
        .map((_, i) => i + 1)
        .join("\n"),
    );
  }
}
