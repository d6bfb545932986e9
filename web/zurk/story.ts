import { type Child, fill, html, prefersStillness } from "../ui/dom";
import { t } from "../ui/words";
import type { Entry, Turn } from "./types.gen";

/** What a turn says in answer, to be read aloud. */
export function answerOf({ entries }: Turn): string {
  return entries.map(({ kind, text }) => (kind === "heading" ? `${text}.` : text)).join(" ");
}

/** The transcript, set like a page of a book. */
export class Story {
  private readonly turns = html("div", { translate: "no" });
  private shown: Turn[] = [];
  private commands: string[] = [];
  private readonly ending = html("div", { class: "zurk-ending" });
  readonly element = html(
    "section",
    { class: "zurk-story", tabindex: 0, "aria-label": t("The story so far") },
    this.turns,
    this.ending,
  );

  constructor(signal: AbortSignal) {
    const watcher = new ResizeObserver(() => this.showLatest(false));
    watcher.observe(this.element);
    signal.addEventListener("abort", () => watcher.disconnect());
  }

  get latest(): Turn {
    return this.shown.at(-1) ?? { typed: "", entries: [], steps: 0 };
  }

  /** Shows a position. If `onward`, it is one turn on from the last. */
  update(turns: Turn[], commands: string[], onward: boolean, ending: Child): void {
    const kept = onward ? this.shown : this.stillStanding(commands);
    const steps = kept.at(-1)?.steps ?? -1;
    const added = onward ? turns.slice(-1) : turns.filter((turn) => turn.steps > steps);
    while (this.turns.childElementCount > kept.length) this.turns.lastElementChild?.remove();
    for (const turn of added) this.turns.append(typeset(turn));
    [this.shown, this.commands] = [[...kept, ...added], commands];
    fill(this.ending, ending);
    this.showLatest(onward && !prefersStillness());
  }

  /** A solution holds only plain commands, so what was typed and looked at before an undo is kept from here. */
  private stillStanding(commands: string[]): Turn[] {
    const differs = this.commands.findIndex((command, i) => command !== commands[i]);
    const shared = differs < 0 ? this.commands.length : differs;
    return shared === 0 ? [] : this.shown.filter((turn) => turn.steps <= shared);
  }

  /** Scrolls to the end, but never past the start of the latest turn. */
  private showLatest(glide: boolean): void {
    const latest = this.turns.lastElementChild;
    if (latest instanceof HTMLElement) {
      this.element.scrollTo({ top: latest.offsetTop - 24, behavior: glide ? "smooth" : "instant" });
    }
  }
}

function typeset({ typed, entries }: Turn): HTMLElement {
  const lines = entries.map((entry) =>
    entry.kind === "heading"
      ? html("h2", {}, entry.text)
      : entry.text.split("\n").map((line) => html("p", { class: `zurk-${styleOf(entry, line)}` }, line)),
  );
  return html("div", { class: "zurk-turn" }, typed !== "" && html("p", { class: "zurk-command" }, typed), lines);
}

function styleOf({ kind }: Entry, line: string): string {
  if (kind !== "room" && kind !== "output") return kind;
  if (/^\(.*\)$/.test(line)) return "aside";
  return line.startsWith("  ") ? "table" : "prose";
}
