import "./marks.css";
import { entriesOf } from "../catalog/catalog";
import type { Class, Finding, HandIn, Marked } from "../engine/types.gen";
import type { Screen, Visit } from "../routing/app";
import { bar, wayHome } from "../shell/bar";
import { button } from "../ui/controls";
import { download, fill, html } from "../ui/dom";
import { count } from "../ui/words";
import { type Assignment, assignmentsOf } from "./assignments";
import { loadStored, store } from "./database";
import { field, offer, problemsByFile, Status } from "./fields";
import { acceptDrops, chooser, type Given, read } from "./files";
import { classGrid } from "./grid";
import { findCosts } from "./plan";
import { isRosterFile, RosterField, readRoster } from "./roster";

/** What has been collected for one piece of work. */
interface Pile {
  handIns: HandIn[];
  roster: string;
  findings: Record<string, Finding>;
}

/** `#/marks`: `playproof grade`, for a teacher with no terminal. */
export const marksScreen: Screen = (visit) => {
  const main = html("main", {});
  visit.show("Marks", "sheet teachers marks", bar(wayHome, "Marks"), main);
  const open = async () => {
    const [all, chosen] = [await assignmentsOf(visit.app.library), await loadStored<string>("marking")];
    const assignment = all.find(({ id }) => id === chosen) ?? all[0];
    if (!assignment) return;
    const pile = (await loadStored<Pile>(assignment.pile)) ?? { handIns: [], roster: "", findings: {} };
    if (visit.signal.aborted) return;
    const choice = offer(
      html("select", { name: "work" }),
      all.map(({ id, label }) => [id, label]),
      assignment.id,
    );
    choice.addEventListener("change", () => store("marking", choice.value).then(() => visit.app.redraw()));
    fill(main, all.length > 1 && field("Work to mark", choice), new Marking(visit, assignment, pile).elements);
  };
  void open();
  return true;
};

class Marking {
  readonly elements: HTMLElement[];
  private readonly status = new Status();
  private readonly results = html("div", { class: "stack results" });
  private readonly roster: RosterField;

  constructor(
    private readonly visit: Visit,
    private readonly assignment: Assignment,
    private readonly pile: Pile,
  ) {
    this.roster = new RosterField(pile.roster, (roster) => this.change({ roster }));
    const add = (given: Given[]) => void this.status.during(() => this.add(given));
    const target = html(
      "div",
      { class: "drop" },
      html("p", {}, "Drop your pupils' progress files here: loose, in folders or in a zip. None leaves this computer."),
      html(
        "div",
        { class: "row" },
        chooser("Choose files", add, { icon: "upload", kind: "primary" }),
        chooser("Choose a folder", add, { icon: "upload" }, true),
      ),
    );
    acceptDrops(target, visit.signal, add);
    const why = assignment.class.roster?.length ? "Use another class list" : "Add a class list, to see who is missing";
    const classList = html("details", { class: "panel" }, html("summary", {}, why), this.roster.element);
    this.elements = [this.results, this.status.element, target, classList];
    void this.status.during(() => this.mark());
  }

  private change(changes: Partial<Pile>): void {
    void store(this.assignment.pile, Object.assign(this.pile, changes));
    void this.status.during(() => this.mark());
  }

  private async add(given: Given[]): Promise<void> {
    this.status.say(`Reading ${count(given.length, "file")}…`);
    const added: HandIn[] = [];
    const take = async (each: Given) => {
      const inFolder = each.path.includes("/");
      if (await isRosterFile(each)) return this.roster.load(each);
      // The engine passes over a folder's photographs and essays by name, so they are not read.
      const unwanted = inFolder && !/\.(json|playproof|zip)[^/]*$/i.test(each.path);
      added.push({ ...(unwanted ? { name: each.path, data: "" } : await read(each)), inFolder });
    };
    await Promise.all(given.map(take));
    added.sort((a, b) => a.name.localeCompare(b.name));
    // Two pupils' files may share a name, so only a true copy is left out.
    const handIns = new Map([...this.pile.handIns, ...added].map((each) => [`${each.name} ${each.data}`, each]));
    this.change({ handIns: [...handIns.values()] });
  }

  private async whoHasWhat(): Promise<Class> {
    const { pupils } = await readRoster(this.pile.roster);
    return pupils ? { roster: pupils, undealt: this.assignment.class.undealt } : this.assignment.class;
  }

  /** Shows the marks at once, and again when the levels that were won have a cost to beat. */
  private async mark(): Promise<void> {
    const { app, signal } = this.visit;
    const { levels } = this.assignment;
    const { handIns, findings } = this.pile;
    if (handIns.length === 0) {
      app.prover.cancel();
      fill(this.results);
      return this.status.say();
    }
    const entries = entriesOf(levels);
    for (const entry of entries) entry.finding ??= findings[entry.hash];
    this.status.say("Replaying every solution…");
    const marking = { levels, handIns, class: await this.whoHasWhat() };
    const marked = signal.aborted ? null : await app.prover.ask("grade", marking);
    if (!marked) return;
    const won = new Set(
      marked.sheets?.flatMap(({ marks = [] }) => marks.filter(({ stars }) => stars).map(({ level }) => level)),
    );
    const unproved = entries.filter((entry, i) => won.has(i) && !entry.finding);
    this.show(marked, unproved.length === 0);
    this.status.say(`Marked ${count(marked.sheets?.filter(({ marks }) => marks).length ?? 0, "pupil")}.`);
    if (unproved.length > 0 && (await findCosts(app, levels, unproved, findings, this.status.say))) this.change({});
  }

  private show({ sheets = [], problems, csv, gradebook }: Marked, final: boolean): void {
    const downloads = [
      button("Download gradebook", () => download("gradebook.csv", gradebook), { icon: "download", kind: "primary" }),
      button("Download as CSV", () => download("marks.csv", csv), { icon: "download" }),
    ];
    for (const each of downloads) each.disabled = !final;
    const clear = button("Clear hand-ins", () => this.change({ handIns: [] }), { icon: "erase", kind: "quiet" });
    fill(
      this.results,
      sheets.length > 0 && classGrid(this.visit, this.assignment.levels, sheets),
      html("div", { class: "row" }, downloads, clear),
      problems && html("div", { class: "panel" }, problemsByFile(problems)),
    );
  }
}
