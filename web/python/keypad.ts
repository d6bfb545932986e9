import { button } from "../ui/controls";
import { announce, fill, html, set } from "../ui/dom";
import { colours } from "../ui/gems";
import type { IconName } from "../ui/icons";
import { t } from "../ui/words";
import type { Editor } from "./editor";
import type { Scene } from "./types.gen";
import { erase, indent, insertStatement, insertWord, openLineBelow, type Typed } from "./typing";

const signs = ["==", "!=", "<", ">", "<=", ">=", "+", "-", "and", "or", "None"];
const digits = ["0", "1", "2", "3", "4", "5"];

function namesIn(text: string, pattern: RegExp): string[] {
  return [...new Set([...text.matchAll(pattern)].flatMap((found) => found[1]?.match(/\p{L}[\p{L}\d_]*/gu) ?? []))];
}

/** Buttons for Python's words, so that a program can be written with no keyboard. */
export class Keypad {
  readonly element = html("div", { class: "python-keypad", dir: "ltr", role: "toolbar", "aria-label": t("Words") });
  private shown = "";

  constructor(
    private readonly editor: Editor,
    private readonly scene: Scene,
  ) {
    // A press leaves the focus, and so a tablet's keyboard, as it is.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
    this.element.addEventListener("keydown", (event) => this.moveFocus(event));
    this.draw();
  }

  /** The pupil's own variables and functions have buttons too. */
  draw(): void {
    const { text } = this.editor.typed;
    const own = namesIn(
      text,
      /(?:^\s*|\bfor\s+|\bdef\s+\S+(?=\())([\p{L}\d_]+(?=\s*[+-]?=(?!=)|\s+in\b)|\([^)\n]*)/gmu,
    );
    const variables = own.filter((name) => name !== "gem").slice(0, 8);
    const functions = namesIn(text, /^def\s+([\p{L}\d_]+)\s*\(/gmu);
    const names = JSON.stringify([variables, functions]);
    if (names === this.shown) return;
    this.shown = names;
    const fresh = ["count", "best", "other"].find((name) => !variables.includes(name));
    const statements = [
      "for gem in spawner:",
      this.scene.goals > 1 ? "deliver(gem, ___)" : "deliver(gem)",
      ...["grow(gem)", "shrink(gem)", "paint(gem, ___)", "print(___)", "if ___:", "elif ___:", "else:", "while ___:"],
      ...variables.flatMap((name) => [`${name} = ___`, `${name} += ___`]),
      ...(fresh ? [`${fresh} = ___`] : []),
      ...(this.scene.uses.includes("def") ? ["def job(gem, size):", "return ___"] : []),
      ...functions.map((name) => `${name}(___)`),
    ];
    const values = ["gem.size", "gem.colour", ...colours.map((colour) => `"${colour}"`), ...variables];
    const rare = [...(functions.length ? ["gem", ","] : []), ...(variables.length ? ["gem", ".size", "is"] : [])];
    const tool = (label: string, icon: IconName, edit: (typed: Typed) => Typed) =>
      button(label, () => this.press(edit), { icon, kind: "bare" });
    const key = (word: string, edit: typeof insertWord) =>
      button(word, () => this.press((typed) => edit(typed, word)), { kind: edit === insertWord ? "value" : "" });
    const focused = this.element.contains(document.activeElement) && document.activeElement?.textContent;
    fill(
      this.element,
      tool(t("Move the line out"), "back", (typed) => indent(typed, -1)),
      tool(t("Move the line in"), "next", (typed) => indent(typed, 1)),
      tool(t("New line"), "add", openLineBelow),
      tool(t("Delete a word"), "erase", erase),
      statements.map((statement) => key(statement, insertStatement)),
      [...new Set([...values, ...rare, ...digits, ...signs])].map((word) => key(word, insertWord)),
    );
    const again = this.keys.find((each) => each.textContent === focused);
    this.makeTabStop(again ?? this.keys[0]);
    again?.focus();
  }

  private get keys(): HTMLElement[] {
    return [...this.element.querySelectorAll("button")];
  }

  private press(edit: (typed: Typed) => Typed): void {
    this.editor.apply(edit(this.editor.typed));
    const { text, start } = this.editor.typed;
    const line = text.slice(0, start).split("\n").length;
    announce(t("Line {line}: {code}", { line, code: text.split("\n")[line - 1] ?? "" }));
  }

  private makeTabStop(stop: HTMLElement | undefined): void {
    for (const key of this.keys) set(key, { tabindex: key === stop ? 0 : -1 });
  }

  private moveFocus(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!by) return;
    const { keys } = this;
    const next = keys.at((keys.findIndex((key) => key.tabIndex === 0) + by) % keys.length);
    this.makeTabStop(next);
    next?.focus();
    event.preventDefault();
  }
}
