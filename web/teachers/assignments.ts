// The records of work that has been handed out, as this browser keeps them.
import { call, toBase64 } from "../engine/engine";
import type { Catalog, Kept, Pupil } from "../engine/types.gen";
import { download } from "../ui/dom";
import { count } from "../ui/words";
import { loadStored, store } from "./database";
import type { Given } from "./files";

export interface Assignment extends Kept {
  /** When it came to this browser, in words. */
  day: string;
  /** The name that its hand-ins are stored under. */
  pile: string;
}

export function labelOf({ name, levels, hasTask, test, day, class: pupils }: Assignment): string {
  const who = pupils && `${count(pupils.length, "pupil")}: ${pupils.slice(0, 2).join(", ")}${pupils[2] ? "…" : ""}`;
  const facts = [test && "a test", levels > 0 && count(levels, "level"), hasTask && "a level to make", who, day];
  return `${name} (${facts.filter(Boolean).join(" · ")})`;
}

/** Work as the page kept it before there were records. */
interface Note {
  id: string;
  label: string;
  levels: Catalog;
  class: { roster?: Pupil[]; hands?: string[][] };
  pile: string;
}

/** A note does not say whether it was a test. The plan does, of the latest. */
async function adoptNotes(): Promise<Assignment[]> {
  const notes = (await loadStored<Note[]>("assignments")) ?? [];
  const wasTest = (await loadStored<{ test: boolean }>("plan"))?.test ?? false;
  const adopted = notes.map(({ label, levels, pile, class: { roster, hands } }, i) => {
    const [, title = label, day = ""] = /^(.*) \(.*, set on (.*)\)$/s.exec(label) ?? [];
    const terms = { title, test: i === 0 && wasTest, roster, each: 0 };
    return { ...call("adoptWork", { levels, terms, hands }), day, pile };
  });
  if (adopted.length > 0) await store("records", adopted);
  return adopted;
}

/** The one that was last handed out comes first. */
export async function storedAssignments(): Promise<Assignment[]> {
  return (await loadStored<Assignment[]>("records")) ?? adoptNotes();
}

export async function changeAssignment(id: string, change: Partial<Assignment> | null): Promise<void> {
  const changed = (each: Assignment) => (each.id !== id ? each : change ? { ...each, ...change } : []);
  await store("records", (await storedAssignments()).flatMap(changed));
}

/** Keeps a record, in place of an earlier copy of it, and makes it the one to mark. */
export async function keepRecord(kept: Kept): Promise<void> {
  const all = await storedAssignments();
  const day = new Date().toLocaleDateString(undefined, { day: "numeric", month: "short" });
  const earlier = all.find(({ id }) => id === kept.id) ?? { day, pile: `pile ${kept.id}` };
  await store("records", [
    { ...kept, day: earlier.day, pile: earlier.pile },
    ...all.filter((each) => each !== earlier),
  ]);
  await store("marking", kept.id);
  // A browser that runs short of room clears what it was not asked to keep. It may refuse, so the record is also downloaded.
  void navigator.storage?.persist?.().catch(() => false);
}

export const isRecordFile = ({ path }: Given): boolean => /\.assignment\b[^/]*\.json$/i.test(path);

/** As `assignment.MaxBytes`. One byte more is enough for the engine to refuse a file. */
const mostRecordBytes = 128 * 2 ** 20 + 1;

/** An older copy of a record that is here already changes nothing, since it may lack pupils who have their levels. */
export async function loadRecord({ file }: Given): Promise<void> {
  const kept = call("readRecord", await toBase64(file.slice(0, mostRecordBytes)));
  const here = (await storedAssignments()).find(({ id }) => id === kept.id);
  await keepRecord(here && here.revision > kept.revision ? here : kept);
}

export function downloadRecord({ fileName, record }: Kept): void {
  download(fileName, record);
}
