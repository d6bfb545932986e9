import { dress } from "../ui/controls";
import { fill, html } from "../ui/dom";
import { t } from "../ui/words";
import type { View } from "./types.gen";
import { wordsOf } from "./words";

const mostSuggestions = 5;

/** The line on which a command is put together, by keys or by buttons. */
export class Prompt {
  private readonly field = html("input", {
    "aria-label": t("Your command"),
    "data-keys": true,
    placeholder: t("What do you do?"),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    maxlength: 500,
  });
  private readonly suggestions = html("div", { class: "zurk-suggestions", translate: "no" });
  readonly element = html(
    "form",
    { class: "zurk-prompt" },
    this.suggestions,
    this.field,
    dress(html("button"), t("command|Enter"), { icon: "next", kind: "primary bare" }),
  );
  private readonly history: string[];
  /** How many commands back the arrow keys have gone, and the line that they left. */
  private recalled = 0;
  private unsent = "";

  constructor(
    private readonly view: () => View,
    private readonly entered: (line: string) => void,
    private readonly edited: () => void,
  ) {
    this.history = view().turns.flatMap(({ typed }) => typed || []);
    this.field.addEventListener("input", () => this.refresh());
    this.field.addEventListener("keydown", (event) => this.useKey(event) && event.preventDefault());
    this.suggestions.addEventListener("mousedown", (event) => event.preventDefault());
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.send(this.field.value);
    });
  }

  get words(): string[] {
    return wordsOf(this.field.value);
  }

  write(line: string): void {
    this.field.value = line;
    this.refresh();
  }

  send(line: string): void {
    if (line.trim() === "") return;
    if (line !== this.history.at(-1)) this.history.push(line);
    this.recalled = 0;
    this.write("");
    this.entered(line);
  }

  /** Takes the keyboard, unless that would raise one over a touch screen. */
  focus(): void {
    if (!matchMedia("(pointer: coarse)").matches) this.field.focus({ preventScroll: true });
  }

  blur(): void {
    this.field.blur();
  }

  private useKey({ key, shiftKey, isComposing }: KeyboardEvent): boolean {
    if (isComposing) return false;
    const [completion] = this.completions();
    if (key === "ArrowUp" || key === "ArrowDown") this.recall(key === "ArrowUp" ? 1 : -1);
    else if (key === "Escape") this.write("");
    else if (key === "Tab" && !shiftKey && completion) this.complete(completion);
    else return false;
    return true;
  }

  private recall(further: number): void {
    if (this.recalled === 0) this.unsent = this.field.value;
    this.recalled = Math.max(0, Math.min(this.recalled + further, this.history.length));
    this.write(this.history[this.history.length - this.recalled] ?? this.unsent);
  }

  private completions(): string[] {
    const begun = /\S+$/.exec(this.field.value)?.[0].toLowerCase();
    const choices = this.words.length > 1 ? this.view().nouns : this.view().verbs;
    // One letter is a command in itself, such as "n".
    if (begun === undefined || choices.includes(begun) || this.field.value.length === 1) return [];
    const isExit = (word: string) => Number(this.view().exits.includes(word));
    return choices.filter((word) => word.startsWith(begun)).sort((a, b) => isExit(b) - isExit(a));
  }

  private complete(word: string): void {
    this.write(`${[...this.words.slice(0, -1), word].join(" ")} `);
  }

  private refresh(): void {
    const offers = this.completions()
      .slice(0, mostSuggestions)
      .map((word) => {
        const offer = html(
          "button",
          { type: "button", tabindex: -1, "aria-label": t("Complete: {word}", { word }) },
          word,
        );
        offer.addEventListener("click", () => this.complete(word));
        return offer;
      });
    fill(this.suggestions, offers);
    this.edited();
  }
}
