// Each player's progress, as the browser keeps it.

import { placesOf } from "../catalog/catalog";
import type { Place } from "../catalog/library";
import { call } from "../engine/engine";
import type { Best, Catalog, Entry, ProgressFile, ProgressRecord } from "../engine/types.gen";
import { lasting, untilClosed } from "../ui/storage";
import { currentScope, freePlay, type Scope } from "./scope";

const format = 1;

/** The player who has given no name. */
export const guest = "";

/** Fires "player" when the player changes or loads a file, and "written" when this tab changes anyone's progress. */
export const progressEvents = new EventTarget();

const prefixOf = ({ assignment }: Scope) => (assignment ? `work.${assignment}.` : "");

/** A pupil's progress is kept under their id, so that it outlives a corrected name. */
function keyOf(player: string, scope = currentScope()): string {
  const id = scope.pupils.get(player);
  return prefixOf(scope) + (id ? `pupil.${id}` : `progress.${player}`);
}

/** Storage is read afresh each time, since another tab may have written to it. */
export function progressOf(player: string, scope = currentScope()): ProgressFile {
  const key = keyOf(player, scope);
  const stored = lasting.get(key);
  const own = { player, assignment: scope.assignment };
  if (stored !== null) {
    try {
      const file: ProgressFile = JSON.parse(stored);
      if (file.format === format && file.levels.every((record) => record.hash)) return { ...file, ...own };
    } catch {
      // Set aside below, like a newer format.
    }
    lasting.set(`unreadable.${Date.now()}.${player}`, stored);
    lasting.remove(key);
  }
  return { format, ...own, pupil: scope.pupils.get(player), levels: [] };
}

/** Gives false if the browser refused to keep it. */
export function writeProgress(file: ProgressFile, scope = currentScope()): boolean {
  const origins = file.origins ?? [crypto.getRandomValues(new BigUint64Array(1)).join()];
  const kept = lasting.set(keyOf(file.player, scope), JSON.stringify({ ...file, origins }));
  progressEvents.dispatchEvent(new Event("written"));
  return kept;
}

/** The names that have progress on this computer. */
export function knownPlayers(scope = currentScope()): string[] {
  const names = [freePlay, scope].flatMap((each) => lasting.keysUnder(`${prefixOf(each)}progress.`));
  return [...new Set([...scope.pupils.keys(), ...names])].filter((name) => name !== guest).sort();
}

export function tidyName(typed: string): string {
  return typed.trim().replace(/\s+/g, " ").normalize();
}

/** A name as it is kept: that of a pupil or a known player, if only case or spacing differs. */
export function playerNamed(typed: string, scope = currentScope()): string {
  const tidy = tidyName(typed);
  return (
    [...scope.pupils.keys(), ...knownPlayers(scope)].find((name) => name.toLowerCase() === tidy.toLowerCase()) ?? tidy
  );
}

/** The player's name, "" for a guest, or null if nobody has said since the tab opened. */
export function chosenPlayer(): string | null {
  return untilClosed.get("player");
}

export function currentPlayer(): string {
  return chosenPlayer() ?? guest;
}

export function currentProgress(): ProgressFile {
  return progressOf(currentPlayer());
}

/** Changes player, and moves no work. `changePlayer` also asks about the guest's. */
export function choosePlayer(typed: string): void {
  const [before, player] = [currentPlayer(), playerNamed(typed)];
  if (player !== guest) writeProgress(progressOf(player));
  untilClosed.set("player", player);
  if (player !== before) progressEvents.dispatchEvent(new Event("player"));
}

/** Merges a file into the progress of the player that it names. Gives false if the browser refused to keep that. */
export function mergeProgress(theirs: ProgressFile, scope = currentScope()): boolean {
  const ours = progressOf(playerNamed(theirs.player, scope), scope);
  return writeProgress({ ...call("mergeProgress", { ours, theirs }), player: ours.player }, scope);
}

/** Two players' records are two histories, where a loaded file is a copy of one, so their counts add up. */
function withCountsOf(file: ProgressFile, records: ProgressRecord[]): ProgressRecord[] {
  return records.map((record) => {
    const own = recordOf(record, file);
    const sum = (count: "attempts" | "hints" | "hintsAtWin") => (record[count] ?? 0) + (own?.[count] ?? 0);
    return { ...record, attempts: sum("attempts"), hints: sum("hints"), hintsAtWin: sum("hintsAtWin") };
  });
}

/** Adds all of a player's progress to another name's, and forgets the old name once the browser has kept that. */
export function giveAll(giver: string, player: string): void {
  const [from, ours] = [progressOf(giver), progressOf(player)];
  const theirs = { ...from, levels: withCountsOf(ours, from.levels) };
  if (writeProgress({ ...call("mergeProgress", { ours, theirs }), player })) lasting.remove(keyOf(giver));
}

/** Moves the guest's records and bests of these hashes to a player. */
export function giveFromGuest(player: string, hashes: Set<string>): void {
  const [from, to] = [progressOf(guest), progressOf(player)];
  const isGiven = ({ hash }: { hash: string }) => hashes.has(hash);
  const isLeft = ({ hash }: { hash: string }) => !hashes.has(hash);
  const added = withCountsOf(to, from.levels.filter(isGiven));
  const left = { ...from, levels: from.levels.filter(isLeft), endless: from.endless?.filter(isLeft) };
  if (mergeProgress({ format, player, levels: added, endless: from.endless?.filter(isGiven) })) writeProgress(left);
  // The guest's stored copy is the only one that will last.
  else lasting.hold(keyOf(guest), JSON.stringify(left));
}

/** Notes that a roster gave a player these levels. */
export function noteDeal(player: string, { campaigns }: Catalog): void {
  const dealtAt = placesOf(campaigns);
  mergeProgress({ format, player, levels: [], dealt: dealtAt.map(({ hash }) => hash), dealtAt });
}

/** Changes to the pupil that a roster made this page for, and notes which levels are theirs. */
export function dealTo(catalog: Catalog): void {
  const { player } = catalog;
  noteDeal(player, catalog);
  // Someone else may have taken the page over, and a reload must not give their work to its owner.
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (arrival?.type !== "reload" || chosenPlayer() === null) choosePlayer(player);
}

/** The latest play on another version of a level, for when the level itself has none. */
export function workOnOtherVersions({ campaign, entry }: Place): string | undefined {
  return currentProgress()
    .levels.filter((record) => record.campaign === campaign.id && record.path === entry.path)
    .filter((record) => record.work !== undefined)
    .sort((a, b) => b.updated - a.updated)[0]?.work;
}

export function recordOf({ hash }: Pick<Entry, "hash">, file = currentProgress()): ProgressRecord | undefined {
  return file.levels.find((record) => record.hash === hash);
}

export function updateRecord({ campaign, entry }: Place, change: (record: ProgressRecord) => void): void {
  const file = currentProgress();
  let record = recordOf(entry, file);
  if (!record) {
    record = { campaign: campaign.id, path: entry.path, hash: entry.hash, cost: 0, attempts: 0, hints: 0, updated: 0 };
    file.levels.push(record);
  }
  change(record);
  record.updated = Date.now();
  writeProgress(file);
}

export function countHint(place: Place): void {
  updateRecord(place, (record) => Object.assign(record, { hints: record.hints + 1, afresh: undefined }));
}

/** Keeps the level that the player was set to make. A text that is not the one `known` to this tab is put aside. */
export function noteMade(text: string, known: string | undefined): void {
  const file = currentProgress();
  const displaced = file.made && file.made.text !== known ? [file.made.text] : [];
  const aside = [...new Set([...(file.made?.aside ?? []), ...displaced])].filter((each) => each !== text);
  writeProgress({ ...file, made: { text, aside: aside.length > 0 ? aside : undefined, updated: Date.now() } });
}

/** Moves the level that the guest made to a player. */
export function giveMadeFromGuest(player: string): void {
  const from = progressOf(guest);
  if (mergeProgress({ format, player, levels: [], made: from.made })) writeProgress({ ...from, made: undefined });
}

/** Keeps the pars of won levels, so that their stars show before they are proved again. */
export function notePars(entries: Entry[]): void {
  const file = currentProgress();
  let changed = false;
  for (const { hash, finding } of entries) {
    const record = finding?.verdict === "winnable" ? recordOf({ hash }, file) : undefined;
    if (record?.solution === undefined || record.par === finding?.cost) continue;
    record.par = finding?.cost;
    changed = true;
  }
  if (changed) writeProgress(file);
}

/** Keeps a distance in an endless mode, unless the player has gone further. */
export function noteBest(best: Best, player = currentPlayer()): boolean {
  const file = progressOf(player);
  const others = file.endless?.filter(({ hash }) => hash !== best.hash) ?? [];
  const known = file.endless?.find(({ hash }) => hash === best.hash);
  const distance = Math.max(best.distance, known?.distance ?? 0);
  return writeProgress({ ...file, endless: [...others, { ...known, ...best, distance }] });
}

/** The first release kept each best distance under a key of its own, without its seed. */
export function adoptOldBests(): void {
  for (const key of lasting.keysUnder("best.")) {
    const [hash = "", ...name] = key.split(".");
    const distance = Number(lasting.get(`best.${key}`)) || 0;
    if (noteBest({ hash, distance, updated: 1 }, name.join("."))) lasting.remove(`best.${key}`);
  }
}
