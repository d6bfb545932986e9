import { call, toBase64 } from "../engine/engine";
import type { Pupil, Roster } from "../engine/types.gen";
import { fill, html } from "../ui/dom";
import { problemList } from "../ui/problems";
import { count } from "../ui/words";
import { chooser, type Given, read } from "./files";

export async function readRoster(text: string): Promise<Roster> {
  return text.trim() ? call("readRoster", await toBase64(new Blob([text]))) : {};
}

/** A class list to paste, type or load. */
export class RosterField {
  readonly element: HTMLElement;
  private readonly text = html("textarea", { rows: 5, spellcheck: "false", autocomplete: "off", wrap: "off" });
  private readonly verdict = html("div", { role: "status" });

  constructor(
    text: string,
    private readonly changed: (text: string) => void,
  ) {
    this.text.value = text;
    this.text.addEventListener("input", () => this.edited());
    const label = "Class list: one name a line, or columns from a spreadsheet with their headings";
    this.element = html(
      "div",
      { class: "stack roster" },
      html("label", { class: "field" }, label, this.text),
      html(
        "div",
        { class: "row" },
        chooser("Load a class list", ([given]) => given && void this.load(given), { icon: "upload" }),
      ),
      this.verdict,
    );
    void readRoster(text).then((roster) => this.show(roster));
  }

  async load(given: Given): Promise<void> {
    const { data } = await read(given);
    try {
      this.text.value = call("text", data);
      await this.edited();
    } catch {
      // It is not text, and the roster's own message says what to do.
      this.show(call("readRoster", data));
    }
  }

  private async edited(): Promise<void> {
    const text = this.text.value;
    this.changed(text);
    const roster = await readRoster(text);
    if (text === this.text.value) this.show(roster);
  }

  private show({ pupils, problems }: Roster): void {
    fill(this.verdict, problems && problemList(problems), pupils && html("p", {}, summaryOf(pupils)));
  }
}

function summaryOf(pupils: Pupil[]): string {
  const names = pupils.slice(0, 3).map(({ name }) => name);
  const kept = pupils.some(({ email, id }) => email || id)
    ? " E-mail addresses and ids go only in your gradebook."
    : "";
  return `${count(pupils.length, "pupil")}: ${names.join(" · ")}${pupils.length > 3 ? " …" : "."}${kept}`;
}

/** A .txt file may be a game, so it is a class list only if it reads as one. */
export async function isRosterFile(given: Given): Promise<boolean> {
  if (given.path.includes("/")) return false;
  if (/\.(csv|tsv|xlsx?|ods)$/i.test(given.path)) return true;
  return /\.txt$/i.test(given.path) && call("readRoster", (await read(given)).data).pupils !== undefined;
}
