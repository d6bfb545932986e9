// Progress that comes from elsewhere: a file, or the free play that other pages share.
import { bundleOf, entriesOf } from "../catalog/catalog";
import { answer, call } from "../engine/engine";
import type { Catalog, ProgressFile, ProgressRecord } from "../engine/types.gen";
import { mergeProgress, playerNamed, progressOf, writeProgress } from "./progress";
import { currentScope, freePlay, freePlayId, practiceOf, type Scope } from "./scope";

/** Replays a loaded win, and believes only what that shows. One whose level is not here waits for a page that has it. */
function checked(record: ProgressRecord, levels: Catalog | undefined): ProgressRecord {
  const entry = levels && entriesOf(levels).find(({ hash }) => hash === record.hash);
  const { solution, unchecked } = record;
  if (!unchecked || solution === undefined || !entry) return record;
  const { level } = call("load", bundleOf(levels, entry));
  const replayed = answer("replay", { level, solution });
  call("close", level);
  const outcome = replayed.error === undefined ? replayed.result : undefined;
  if (outcome?.outcome === "won") return { ...record, cost: outcome.cost, unchecked: undefined };
  const work = record.work ?? (outcome ? solution : undefined);
  return { ...record, work, solution: undefined, cost: 0, helped: undefined, unchecked: undefined };
}

/** Takes a file's practice on this page's levels into a player's progress here. */
function takePractice({ format, levels }: ProgressFile, player: string): void {
  const practice = practiceOf(currentScope());
  const taken = levels.filter(({ hash }) => practice.has(hash));
  if (taken.length > 0) mergeProgress({ format, player, levels: taken });
}

/** Merges a file into the progress of the work and the player that it names. It `counts` unless a test left some out. */
export function loadProgress(file: ProgressFile): { player: string; counts: boolean } {
  const scope = currentScope();
  const assignment = file.assignment === freePlayId ? undefined : file.assignment;
  const levels = file.levels.map((record) =>
    checked({ ...record, par: undefined, unchecked: record.solution !== undefined || undefined }, scope.levels()),
  );
  const isOwn = assignment === scope.assignment;
  const player = [...scope.pupils].find(([, id]) => isOwn && id === file.pupil)?.[0] ?? playerNamed(file.player);
  const loaded = { ...file, assignment, player, levels };
  const home: Scope = { ...freePlay, assignment, pupils: new Map(file.pupil ? [[player, file.pupil]] : []) };
  mergeProgress(loaded, isOwn ? scope : home);
  if (isOwn) return { player, counts: true };
  takePractice(loaded, player);
  const tests = scope.levels()?.campaigns.filter(({ hints }) => !hints) ?? [];
  return { player, counts: scope.assignment === undefined || tests.length === 0 };
}

/** Call it when a player comes to a page's levels. */
export function catchUp(player: string): void {
  const scope = currentScope();
  // A platform keeps its own account of a pupil, and may have begun a new attempt.
  if (scope.assignment && scope.levels()?.host !== "platform")
    takePractice(progressOf(playerNamed(player, freePlay), freePlay), player);
  const file = progressOf(player);
  const levels = file.levels.map((record) => checked(record, scope.levels()));
  if (levels.some((record, i) => record !== file.levels[i])) writeProgress({ ...file, levels });
}
