// What hand-ins can be marked against: work that was set from this page, or the page's own levels.

import { entriesOf, joined, only } from "../catalog/catalog";
import type { Library } from "../catalog/library";
import type { Catalog, Class, Seat } from "../engine/types.gen";
import { count } from "../ui/words";
import { loadStored, store } from "./database";
import type { Prepared } from "./plan";

export interface Assignment {
  id: string;
  label: string;
  levels: Catalog;
  class: Class;
  /** Where on the shelf its hand-ins are. */
  pile: string;
}

const handsOf = (seats: Seat[] | undefined) => seats?.map(({ hand }) => hand);

async function setHere(): Promise<Assignment[]> {
  return (await loadStored<Assignment[]>("assignments")) ?? [];
}

/** Notes work as it is handed out. The same levels under the same title replace the earlier note. */
export async function noteAssignment({ work, levels, pupils }: Prepared): Promise<void> {
  const entries = entriesOf(levels);
  const id = [work.title, ...entries.map(({ hash }) => hash)].join();
  const day = new Date().toLocaleDateString(undefined, { day: "numeric", month: "short" });
  const label = `${work.title} (${count(entries.length, "level")}, set on ${day})`;
  const whoHasWhat = { roster: pupils, hands: handsOf(work.contents.class), undealt: pupils.length === 0 };
  const others = (await setHere()).filter((each) => each.id !== id);
  await store("assignments", [{ id, label, levels, class: whoHasWhat, pile: `pile ${id}` }, ...others]);
  await store("marking", id);
}

export async function assignmentsOf(library: Library): Promise<Assignment[]> {
  const whole = structuredClone(only(joined(library.own, ...library.linked), ({ hash }) => hash !== ""));
  const roster = whole.class?.map(({ player }) => ({ name: player, email: "", id: "" }));
  const ofPage = (id: string, label: string, levels: Catalog): Assignment => ({
    id,
    label,
    levels,
    class: { roster, hands: handsOf(whole.class) },
    pile: "pile",
  });
  const parts = whole.campaigns.length > 1 ? whole.campaigns : [];
  return [
    ...(await setHere()),
    ofPage("page", "All the levels of this page", whole),
    ...parts.map((part) => ofPage(`campaign ${part.id}`, part.title, { ...whole, campaigns: [part] })),
  ];
}
