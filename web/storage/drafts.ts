// The editors' unsaved texts, which the browser keeps for each player until they are saved or discarded.
import { lasting, untilClosed } from "../ui/storage";
import { currentPlayer } from "./progress";

export interface StoredDraft {
  text: string;
  /** The file's bytes as loaded, in base64, and null for a new level. */
  base: string | null;
  baseText: string;
  updated?: number;
}

// A draft's name is "CAMPAIGN/PATH" or "new/GAME", with a number in brackets if need be. No player's name has a line break.
const keyOf = (player: string, name: string) => `draft.${player}\n${name}`;

export function draftNames(player = currentPlayer()): string[] {
  return lasting.keysUnder(keyOf(player, "")).sort();
}

export function readDraft(name: string, player = currentPlayer()): StoredDraft | undefined {
  return JSON.parse(lasting.get(keyOf(player, name)) ?? "null") ?? undefined;
}

/** Gives false if the browser refused to keep it. */
export function writeDraft(name: string, draft: StoredDraft, player = currentPlayer()): boolean {
  return lasting.set(keyOf(player, name), JSON.stringify({ ...draft, updated: Date.now() }));
}

export function removeDraft(name: string, player = currentPlayer()): void {
  lasting.remove(keyOf(player, name));
}

/** Adds a draft to a player's. If they have another of that name, it gets a number. */
export function addDraft(name: string, draft: StoredDraft, player = currentPlayer()): boolean {
  let free = name;
  for (let n = 2; readDraft(free, player); n++) free = `${name} (${n})`;
  return writeDraft(free, draft, player);
}

/** Moves a draft to another player. */
export function giveDraft(name: string, giver: string, player: string): void {
  const draft = readDraft(name, giver);
  if (draft && addDraft(name, draft, player)) removeDraft(name, giver);
}

/** The name of this tab's draft of a new level. Each tab has its own, so that two can make two levels. */
export function newDraftName(game: string): string {
  const unowned = `new/${game}`;
  const name = untilClosed.get(unowned) ?? `${unowned} (${Date.now()})`;
  untilClosed.set(unowned, name);
  // Earlier releases had one draft for all tabs.
  const older = readDraft(unowned);
  if (older && !readDraft(name) && writeDraft(name, older)) removeDraft(unowned);
  return name;
}

/** The first release kept drafts only as long as their tab. */
export function adoptOldDrafts(): void {
  for (const name of untilClosed.keysUnder("draft.")) {
    const draft: StoredDraft = JSON.parse(untilClosed.get(`draft.${name}`) ?? "");
    if (addDraft(name, draft)) untilClosed.remove(`draft.${name}`);
  }
}
