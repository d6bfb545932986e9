import type { Play } from "../engine/play";
import { colouredLine } from "../ui/code";
import { fill, html, set } from "../ui/dom";
import { t } from "../ui/words";
import { type Light, type Listing, lightRow } from "./listing";
import { breakLine, indent, insert, isInMargin, selectBlank, type Typed } from "./typing";

/** A little over the engine's limit, so that it is the engine that says a program is too long. */
const mostCharacters = 21_000;

/** A text area whose letters are clear, over the same text in colours. */
export class Editor implements Listing {
  private readonly area = html("textarea", {
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
    maxlength: mostCharacters,
    "aria-label": t("Your program"),
    "aria-description": t("Tab indents. Press Escape and then Tab to leave. Control and Enter runs the program."),
    "data-keys": true,
  });
  private readonly rows = html("div", { class: "python-rows", "aria-hidden": true });
  /** Shows where the buttons for words will write, while the text area has no caret of its own. */
  private readonly caret = html("i", { class: "python-caret" });
  readonly element = html(
    "div",
    { class: "code python-editor", dir: "ltr" },
    html("div", { class: "python-sheet" }, this.rows, this.caret, this.area),
  );
  /** True while more letters of one word are to be undone together. */
  private isInWord = false;
  private isEscaping = false;

  constructor(
    private readonly play: Play,
    signal: AbortSignal,
  ) {
    const { area } = this;
    area.addEventListener("beforeinput", (event) => this.intercept(event));
    area.addEventListener("input", (event) => this.keep(event instanceof InputEvent ? event : undefined));
    area.addEventListener("keydown", (event) => this.onKey(event));
    area.addEventListener("click", () => {
      const { typed } = this;
      if (typed.start === typed.end) this.select(selectBlank(typed, typed.start, typed.end));
    });
    area.addEventListener("blur", () => this.showCaret());
    // The sheet grows to hold the text, but only after the browser has scrolled to the caret.
    area.addEventListener("scroll", () => area.scrollTo(0, 0), { signal });
    this.draw();
  }

  get typed(): Typed {
    return { text: this.area.value, start: this.area.selectionStart, end: this.area.selectionEnd };
  }

  apply(typed: Typed): void {
    this.area.value = typed.text;
    this.select(typed);
    this.keep();
  }

  draw(): void {
    const { area, play } = this;
    if (area.value !== play.solution) {
      const old = area.value;
      area.value = play.solution;
      this.isInWord = false;
      // The caret goes to the end of what has changed.
      let [end, oldEnd] = [area.value.trimEnd().length, old.trimEnd().length];
      while (end > 0 && oldEnd > 0 && area.value[end - 1] === old[oldEnd - 1]) [end, oldEnd] = [end - 1, oldEnd - 1];
      this.select(selectBlank({ text: area.value, start: end, end }));
    }
    const row = (line: string, i: number) => html("div", { "data-number": i + 1 }, colouredLine(line));
    fill(this.rows, area.value.split("\n").map(row));
    this.showCaret();
  }

  light(line: number | undefined, why: Light): void {
    const row = lightRow(this.rows, line, why);
    if (row instanceof HTMLElement) this.reveal(row);
  }

  focus(line?: number, column = 1): void {
    if (line) {
      const lines = this.area.value.split("\n").slice(0, line);
      const last = [...(lines.pop() ?? "")].slice(0, column - 1).join("");
      const start = [...lines, last].join("\n").length;
      this.select(selectBlank({ ...this.typed, start, end: start }, start, start));
    }
    // On a tablet the keyboard would cover the message.
    if (!matchMedia("(pointer: coarse)").matches) this.area.focus({ preventScroll: true });
  }

  /** Scrolls the editor alone, since a page that moves at each step cannot be followed. */
  private reveal({ offsetTop, offsetHeight }: HTMLElement): void {
    const { element } = this;
    const lowest = offsetTop + 2 * offsetHeight - element.clientHeight;
    element.scrollTop = Math.max(Math.min(element.scrollTop, offsetTop - offsetHeight), lowest);
  }

  private select({ start, end }: Typed): void {
    this.area.setSelectionRange(start, end);
    this.showCaret();
  }

  private showCaret(): void {
    const { text, start, end } = this.typed;
    const above = text.slice(0, start).split("\n");
    const length = text.slice(start, end).split("\n")[0]?.length;
    set(this.caret, { style: `--row:${above.length - 1};--column:${above.at(-1)?.length};--length:${length}` });
  }

  private keep(event?: InputEvent): void {
    const { area, play } = this;
    const isLetter = /^[\p{L}\d_]+$/u.test(event?.data ?? "") || event?.inputType === "deleteContentBackward";
    if (isLetter && this.isInWord) play.open(area.value);
    else play.do(`write\n${area.value}`);
    this.isInWord = event !== undefined;
    this.reveal(this.caret);
  }

  /** Keyboards on screens send no keys that can be trusted, so edits are known by their kind. */
  private intercept(event: InputEvent): void {
    const { inputType, data } = event;
    const { typed } = this;
    // Tablets curl quotes as they are typed, and web pages give spaces that Python refuses.
    const plain = data
      ?.replace(/^[“”„]$/, '"')
      .replace(/^[‘’]$/, "'")
      .replaceAll("\u00a0", " ");
    if (inputType === "historyUndo") this.play.undo();
    else if (inputType === "historyRedo") this.play.redo();
    else if (inputType === "insertLineBreak" || inputType === "insertParagraph") this.apply(breakLine(typed));
    else if (inputType === "deleteContentBackward" && isInMargin(typed)) this.apply(indent(typed, -1));
    else if (plain && plain !== data && event.cancelable) this.apply(insert(typed, plain));
    else return;
    event.preventDefault();
  }

  private onKey(event: KeyboardEvent): void {
    const { isEscaping } = this;
    const key = event.key.toLowerCase();
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (key !== "shift") this.isEscaping = key === "escape";
    if (key === "tab" && !isEscaping && !isCommand) this.apply(indent(this.typed, event.shiftKey ? -1 : 1));
    else if (isCommand && key === "z" && !event.shiftKey) this.play.undo();
    else if (isCommand && (key === "z" || key === "y")) this.play.redo();
    else return;
    event.preventDefault();
  }
}
