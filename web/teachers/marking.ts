import "./marks.css";
import { entriesOf, joined, only } from "../catalog/catalog";
import type { Library } from "../catalog/library";
import { call } from "../engine/engine";
import type { Catalog, Checklist, Finding, HandIn, Loose, Marked } from "../engine/types.gen";
import type { Screen, Visit } from "../routing/app";
import { secondsToExamine } from "../screens/make";
import { bar, wayHome } from "../shell/bar";
import { button } from "../ui/controls";
import { type Child, download, fill, html } from "../ui/dom";
import { count } from "../ui/words";
import { type Assignment, changeAssignment, isRecordFile, labelOf, loadRecord, storedAssignments } from "./assignments";
import { loadStored, store } from "./database";
import { field, offer, problemsByFile, Status } from "./fields";
import { acceptDrops, chooser, type Given, read } from "./files";
import { classGrid } from "./grid";
import { mainOnceLoaded } from "./loading";
import { placings } from "./placing";
import { findCosts } from "./plan";
import { type ClassList, RosterField, readRoster } from "./roster";

/** What hand-ins are marked against: a record, or some of the page's own levels. */
interface Source {
  id: string;
  label: string;
  /** The name that its hand-ins are stored under. */
  pile: string;
  assignment?: Assignment;
  levels?: Catalog;
}

/** What has been collected for one piece of work. The class list and the placings are for work whose record has no class. */
interface Pile extends ClassList {
  handIns: HandIn[];
  findings: Record<string, Finding>;
  placed?: Record<string, string>;
  examined?: Record<string, Checklist>;
}

async function sourcesOf(library: Library): Promise<Source[]> {
  const whole = structuredClone(only(joined(library.own, ...library.linked), ({ hash }) => hash !== ""));
  const parts = whole.campaigns.length > 1 ? whole.campaigns : [];
  const ofPage = (id: string, label: string, levels: Catalog) => ({ id, label, levels, pile: "pile" });
  return [
    ...(await storedAssignments()).map((each) => ({
      id: each.id,
      label: labelOf(each),
      pile: each.pile,
      assignment: each,
    })),
    ofPage("page", "All the levels of this page", whole),
    ...parts.map((part) => ofPage(`campaign ${part.id}`, part.title, { ...whole, campaigns: [part] })),
  ];
}

async function pileOf({ pile }: Source): Promise<Pile> {
  return (await loadStored<Pile>(pile)) ?? { handIns: [], roster: "", findings: {} };
}

async function loadWork(library: Library): Promise<{ all: Source[]; source: Source; pile: Pile } | undefined> {
  const [all, chosen] = await Promise.all([sourcesOf(library), loadStored<string>("marking")]);
  const source = all.find(({ id }) => id === chosen) ?? all[0];
  return source && { all, source, pile: await pileOf(source) };
}

/** `#/marks`: `playproof grade`, for a teacher with no terminal. */
export const marksScreen: Screen = (visit) => {
  const main = mainOnceLoaded(visit, loadWork(visit.app.library), ({ all, source, pile }) => {
    const choice = offer(
      html("select", { name: "work" }),
      all.map(({ id, label }) => [id, label]),
      source.id,
    );
    choice.addEventListener("change", () => store("marking", choice.value).then(() => visit.app.redraw()));
    return [all.length > 1 && field("Work to mark", choice), new Marking(visit, source, pile).elements];
  });
  visit.show("Marks", "sheet teachers marks", bar(wayHome, "Marks"), main);
  return true;
};

async function withHandIns(pile: Pile, given: Given[]): Promise<HandIn[]> {
  const take = async (each: Given): Promise<HandIn> => {
    const inFolder = each.path.includes("/");
    // The engine passes over a folder's photographs and essays by name, so they are not read.
    const unwanted = inFolder && !/\.(json|playproof|zip)[^/]*$/i.test(each.path);
    return { ...(unwanted ? { name: each.path, data: "" } : await read(each)), inFolder };
  };
  const added = (await Promise.all(given.map(take))).sort((a, b) => a.name.localeCompare(b.name));
  // Two pupils' files may share a name, so only a true copy is left out.
  return [...new Map([...pile.handIns, ...added].map((each) => [`${each.name} ${each.data}`, each])).values()];
}

const platformNames: Record<string, string> = { moodle: "Moodle", canvas: "Canvas" };

class Marking {
  readonly elements: Child;
  private readonly status = new Status();
  private readonly results = html("div", { class: "stack results" });

  constructor(
    private readonly visit: Visit,
    private readonly source: Source,
    private readonly pile: Pile,
  ) {
    const add = (given: Given[]) => void this.status.during(() => this.add(given));
    const target = html(
      "div",
      { class: "drop" },
      html("p", {}, "Drop your pupils' progress files here: loose, in folders or in a zip. None leaves this computer."),
      html("p", { class: "aside" }, "If you set the work elsewhere, drop its record too."),
      html(
        "div",
        { class: "row" },
        chooser("Choose files", add, { icon: "upload", kind: "primary" }),
        chooser("Choose a folder", add, { icon: "upload" }, true),
      ),
    );
    acceptDrops(target, visit.signal, add);
    const classList =
      !this.hasClass &&
      html(
        "details",
        { class: "panel" },
        html("summary", {}, "Add a class list, to see who is missing"),
        new RosterField(pile, visit.signal, (list) => this.change(list)).element,
      );
    this.elements = [this.results, this.status.element, target, classList];
    void this.status.during(() => this.mark());
  }

  private get hasClass(): boolean {
    return this.source.assignment?.class !== undefined;
  }

  private change(changes: Partial<Pile>): void {
    void store(this.source.pile, Object.assign(this.pile, changes));
    void this.status.during(() => this.mark());
  }

  /** Hand-ins that come with a record are that work's. */
  private async add(given: Given[]): Promise<void> {
    this.status.say(`Reading ${count(given.length, "file")}…`);
    const [records, handIns] = [given.filter(isRecordFile), given.filter((each) => !isRecordFile(each))];
    if (records.length === 0) return this.change({ handIns: await withHandIns(this.pile, handIns) });
    for (const record of records) await loadRecord(record);
    const { source, pile } = (await loadWork(this.visit.app.library)) ?? { source: this.source, pile: this.pile };
    // Those that were dropped before their record have been waiting with the page's own levels.
    const waiting = this.source.levels && handIns.length === 0 && pile.handIns.length === 0 ? this.pile.handIns : [];
    await store(source.pile, { ...pile, handIns: [...waiting, ...(await withHandIns(pile, handIns))] });
    this.visit.app.redraw();
  }

  private async place({ digest }: Loose, key: string): Promise<void> {
    const { assignment } = this.source;
    if (!assignment || !this.hasClass) return this.change({ placed: { ...this.pile.placed, [digest]: key } });
    // Another tab may have added to the record.
    const latest = (await storedAssignments()).find(({ id }) => id === assignment.id) ?? assignment;
    const { record, revision } = call("placeHandIn", { record: latest.record, digest, key });
    await changeAssignment(assignment.id, Object.assign(assignment, latest, { record, revision }));
    await this.mark();
  }

  /** Shows the marks at once, and again when all that they rest on is proved. */
  private async mark(): Promise<void> {
    const { app, signal } = this.visit;
    const { levels, assignment } = this.source;
    const { handIns, findings, examined } = this.pile;
    if (handIns.length === 0) {
      app.prover.cancel();
      fill(this.results);
      return this.status.say();
    }
    const entries = levels ? entriesOf(levels) : [];
    for (const entry of entries) entry.finding ??= findings[entry.hash];
    this.status.say("Replaying every solution…");
    const named = this.hasClass ? {} : { roster: (await readRoster(this.pile)).pupils, placed: this.pile.placed };
    const marking = { levels, record: assignment?.record, handIns, examined, ...named };
    const marked = signal.aborted ? null : await app.prover.ask("grade", marking);
    if (!marked) return;
    const won = new Set(
      marked.sheets?.flatMap(({ marks = [] }) => marks.flatMap(({ stars, hash }) => (stars ? hash : []))),
    );
    const unproved = entries.filter(({ hash, finding }) => won.has(hash) && !finding);
    const isFinal = unproved.length === 0 && !marked.unexamined;
    this.show(marked, isFinal);
    this.status.say(`Marked ${count(marked.sheets?.filter(({ handedIn }) => handedIn).length ?? 0, "pupil")}.`);
    if (isFinal) return;
    if (levels ? await findCosts(app, levels, unproved, findings, this.status.say) : await this.examine(marked))
      this.change({});
  }

  /** Proves the pupils' own levels, one at a time. Gives false if it is cancelled. */
  private async examine({ task, unexamined = [] }: Marked): Promise<boolean> {
    for (const [i, text] of unexamined.entries()) {
      this.status.say(`Proving the pupils' own levels: ${i + 1} of ${unexamined.length}…`);
      const list = task && (await this.visit.app.prover.ask("examine", { task, text, seconds: secondsToExamine }));
      if (!list) return false;
      this.pile.examined = { ...this.pile.examined, [text]: list };
    }
    return true;
  }

  private show(marked: Marked, isFinal: boolean): void {
    const { sheets = [], loose, problems, csv, gradebook, uploads, dealUnknown } = marked;
    const upload = (platform: string) => () => {
      const { csv, notes = [] } = uploads[platform] ?? {};
      if (csv) download(`gradebook-${platform}.csv`, csv);
      this.status.say(notes.map((note) => html("p", {}, note)));
    };
    const totals = [
      button("Download gradebook", () => download("gradebook.csv", gradebook), { icon: "download", kind: "primary" }),
      ...Object.entries(platformNames).map(([platform, name]) =>
        button(`For ${name}`, upload(platform), { icon: "download" }),
      ),
    ];
    const table = button("Download as CSV", () => download("marks.csv", csv), { icon: "download" });
    for (const each of totals) each.disabled = !isFinal || dealUnknown === true;
    table.disabled = !isFinal;
    const clear = button("Clear hand-ins", () => this.change({ handIns: [], examined: undefined }), {
      icon: "erase",
      kind: "quiet",
    });
    const needsRecord =
      "These levels were dealt out, and only the work's record says who had which. Choose that work above, or drop its record here, to get totals.";
    fill(
      this.results,
      dealUnknown && html("p", { class: "panel refusal", role: "alert" }, needsRecord),
      loose && placings(loose, sheets, (file, key) => void this.status.during(() => this.place(file, key))),
      sheets.length > 0 && classGrid(this.visit, marked),
      html("div", { class: "row" }, totals, table, clear),
      problems && html("div", { class: "panel" }, problemsByFile(problems)),
    );
  }
}
