// The work that a teacher is putting together.

import { bundleOf, entriesOf, joined, only } from "../catalog/catalog";
import type { Campaign, Catalog, Entry, Finding, Setting, Task } from "../engine/types.gen";
import { withCatalogues } from "../language/catalogues";
import type { App } from "../routing/app";
import { count } from "../ui/words";
import { loadStored, store } from "./database";
import { type ClassList, readRoster } from "./roster";

export interface Plan extends ClassList {
  title: string;
  test: boolean;
  hidesRoute?: boolean;
  /** The hashes of the levels that are picked. */
  picked: string[];
  /** Levels that were dropped or generated here. */
  added: Catalog[];
  /** By hash. They are kept so that a deal is the same the next day. */
  findings: Record<string, Finding>;
  /** A level for each pupil to make. */
  task?: Task;
  /** How many levels each pupil gets, or 0 for all. */
  each: number;
}

export async function loadPlan(): Promise<Plan> {
  const blank: Plan = { title: "", test: false, picked: [], added: [], findings: {}, roster: "", each: 0 };
  return { ...blank, ...(await loadStored<Plan>("plan")) };
}

export const savePlan = (plan: Plan): Promise<void> => store("plan", plan);

/** A test that came in a link is not on offer, since its pupils could then print its answers. */
export function campaignsOnOffer({ library }: App): Campaign[] {
  return library.catalog.campaigns.filter(
    ({ id, hints }) => hints || library.own.campaigns.some((own) => own.id === id),
  );
}

export function levelsOnOffer(app: App, plan: Plan): Catalog {
  return joined({ ...app.library.catalog, campaigns: campaignsOnOffer(app) }, ...plan.added);
}

/** A copy, to be given findings. A level that is in two campaigns is picked once. */
export function pickedLevels(app: App, plan: Plan): Catalog {
  const left = new Set(plan.picked);
  return structuredClone(only(levelsOnOffer(app, plan), (entry) => left.delete(entry.hash)));
}

const secondsForAWin = 30;

/** Finds the cost to beat of each level that has none. Gives false if it is cancelled. */
export async function findCosts(
  app: App,
  levels: Catalog,
  entries: Entry[],
  findings: Record<string, Finding>,
  say: (text: string) => void,
): Promise<boolean> {
  for (const [i, entry] of entries.entries()) {
    if (!findings[entry.hash] && !entry.finding) {
      say(`Proving level ${i + 1} of ${entries.length}: ${entry.title}…`);
      const finding = await app.prover.ask("bestKnown", { bundle: bundleOf(levels, entry), seconds: secondsForAWin });
      if (!finding) return false;
      findings[entry.hash] = finding;
    }
    entry.finding = findings[entry.hash] ?? entry.finding;
  }
  return true;
}

/** As `assignment.All`. */
export const allTheLevels = -1;

/** The picked levels with their solutions, and the terms. It is null if it is cancelled, and throws if the plan has a fault. */
export async function prepare(app: App, plan: Plan, say: (text: string) => void): Promise<Setting | null> {
  const levels = pickedLevels(app, plan);
  const entries = entriesOf(levels);
  const { pupils = [], problems, unclear } = await readRoster(plan);
  if (entries.length === 0 && !plan.task) throw new Error("pick at least one level first");
  if (unclear) throw new Error("tick the columns of the class list that hold the name first");
  if (problems && pupils.length === 0) throw new Error("mend the class list first");
  if (!(await findCosts(app, levels, entries, plan.findings, say))) return null;
  void savePlan(plan);
  const each = shareOf(plan, entries.filter(({ ending }) => !ending).length) || allTheLevels;
  const terms = {
    title: plan.title.trim(),
    test: plan.test,
    hidesRoute: plan.hidesRoute,
    roster: pupils,
    each,
    task: plan.task,
  };
  return { levels: withCatalogues(levels), terms };
}

/** It is 0 for all. Neighbours can be given different levels only while each gets at most half. */
export function shareOf({ each }: Plan, levels: number): number {
  return 2 * each <= levels ? each : 0;
}

/** What the teacher should know of the levels' proofs. */
export function caveatsOf({ levels }: Setting): string[] {
  const titles = (wanted: (finding?: Finding) => boolean) =>
    entriesOf(levels).flatMap((entry) => (!entry.ending && wanted(entry.finding) ? entry.title : []));
  const unknown = titles((finding) => finding?.verdict !== "winnable");
  const unproved = titles((finding) => finding?.verdict === "winnable" && !finding.optimal);
  return [
    unknown.length > 0 && `No win was found in time for ${unknown.join(", ")}: be sure that there is one.`,
    unproved.length > 0 &&
      `Par is not proved for ${count(unproved.length, "level")}, whose stars go by the best known cost: ${unproved.join(", ")}.`,
  ].filter((text) => text !== false);
}
