import { call, toBase64 } from "../engine/engine";
import type { Listing, Pupil, Roster } from "../engine/types.gen";
import { fill, html } from "../ui/dom";
import { problemList } from "../ui/problems";
import { count } from "../ui/words";
import { acceptDrops, chooser, type Given, read } from "./files";

/** A class list's text, and what the teacher has said of its columns. */
export interface ClassList {
  roster: string;
  nameColumns?: Omit<Listing, "data">;
}

export async function readRoster({ roster, nameColumns }: ClassList): Promise<Roster> {
  return roster.trim() ? call("readRoster", { data: await toBase64(new Blob([roster])), ...nameColumns }) : {};
}

const firstLine = (text: string) => text.trim().split("\n", 1)[0];

/** A class list to paste, type, load or drop. Nothing else on a screen takes one. */
export class RosterField {
  readonly element: HTMLElement;
  private readonly text = html("textarea", { rows: 5, spellcheck: "false", autocomplete: "off", wrap: "off" });
  private readonly question = html("div", { class: "stack columns" });
  private readonly verdict = html("div", { role: "status" });
  private list: ClassList;

  constructor(
    { roster, nameColumns }: ClassList,
    signal: AbortSignal,
    private readonly changed: (list: ClassList) => void,
  ) {
    this.list = { roster, nameColumns };
    this.text.value = roster;
    this.text.addEventListener("input", () => this.edited());
    const label = "Class list: one name a line, or columns from a spreadsheet with their headings";
    const load = ([given]: Given[]) => given && void this.load(given);
    this.element = html(
      "div",
      { class: "stack roster", "data-own-drops": true },
      html("label", { class: "field" }, label, this.text),
      html("div", { class: "row" }, chooser("Load a class list", load, { icon: "upload" })),
      this.question,
      this.verdict,
    );
    acceptDrops(this.element, signal, load);
    void this.ask();
  }

  private async load(given: Given): Promise<void> {
    const { data } = await read(given);
    try {
      this.text.value = call("text", data);
      this.edited();
    } catch {
      // It is not text, and the roster's own message says what to do.
      this.show(call("readRoster", { data }));
    }
  }

  /** What was said of the columns holds only while the table begins as it did. */
  private edited(): void {
    const roster = this.text.value;
    const isSameTable = firstLine(roster) === firstLine(this.list.roster);
    this.list = { roster, nameColumns: isSameTable ? this.list.nameColumns : undefined };
    this.changed(this.list);
    void this.ask();
  }

  private async ask(): Promise<void> {
    const { list } = this;
    const [{ unclear }, roster] = [await readRoster({ roster: list.roster }), await readRoster(list)];
    if (list !== this.list) return;
    fill(this.question, unclear && this.questionOn(unclear));
    this.show(roster);
  }

  private questionOn(rows: string[][]): HTMLElement[] {
    const { columns = [], headed = true } = this.list.nameColumns ?? {};
    const hasHeadings = html("input", { type: "checkbox", checked: headed });
    const boxes = (rows[0] ?? []).map((_, i) =>
      html("input", { type: "checkbox", checked: columns.includes(`${i + 1}`), "aria-label": `Column ${i + 1}` }),
    );
    const answer = async () => {
      const ticked = boxes.flatMap((box, i) => (box.checked ? `${i + 1}` : []));
      this.list = { ...this.list, nameColumns: { columns: ticked, headed: hasHeadings.checked } };
      this.changed(this.list);
      this.show(await readRoster(this.list));
    };
    for (const box of [...boxes, hasHeadings]) box.addEventListener("change", answer);
    const rowOf = (cells: (Node | string)[]) =>
      html(
        "tr",
        {},
        cells.map((cell) => html("td", { dir: "auto" }, cell)),
      );
    const table = html("table", {}, rowOf(boxes), rows.map(rowOf));
    return [
      html("p", {}, html("strong", {}, "Which columns hold the name?"), " Tick each part of it."),
      html("div", { tabindex: 0 }, table),
      html("label", { class: "kind" }, hasHeadings, "The first row is headings, and not a pupil"),
    ];
  }

  private show({ pupils, problems, unclear }: Roster): void {
    fill(this.verdict, problems && !unclear && problemList(problems), pupils && html("p", {}, summaryOf(pupils)));
  }
}

function summaryOf(pupils: Pupil[]): string {
  const names = pupils.slice(0, 3).map(({ name }) => name);
  const kept = pupils.some(({ email, id }) => email || id) ? " Pupils are not shown e-mail addresses or ids." : "";
  return `${count(pupils.length, "pupil")}: ${names.join(" · ")}${pupils.length > 3 ? " …" : "."}${kept}`;
}
