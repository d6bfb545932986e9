// Which progress is in use. Free play is shared by every page. A class's work and a test each keep their own,
// so that namesakes stay apart and a test begins empty.
import type { Catalog } from "../engine/types.gen";

export interface Scope {
  /** The id of the work that the progress is kept apart for, or undefined in free play. */
  assignment?: string;
  /** The ids of the pupils that the page knows, by name. */
  pupils: Map<string, string>;
  levels: () => Catalog | undefined;
}

/** As `progress.FreePlay`: what a file that is downloaded from free play has for its assignment. */
export const freePlayId = "none";

export const freePlay: Scope = { pupils: new Map(), levels: () => undefined };

let current = freePlay;

export const currentScope = (): Scope => current;

export function enterScope(scope: Scope): void {
  current = scope;
}

export function scopeOf(levels: () => Catalog): Scope {
  const { assignment, campaigns, player, host, class: seats = [] } = levels();
  const pupils = new Map(seats.map(({ player, id = "" }) => [player, id]));
  if (assignment?.pupil) pupils.set(player, assignment.pupil);
  const isApart = pupils.size > 0 || assignment?.task || host === "platform" || campaigns.some(({ hints }) => !hints);
  return { assignment: isApart ? assignment?.id : undefined, pupils, levels };
}

/** The hashes of the levels whose wins may come from elsewhere, which a test's may not. */
export function practiceOf({ levels }: Scope): Set<string> {
  const { campaigns = [], assignment } = levels() ?? {};
  const hashes = campaigns.flatMap((campaign) => (campaign.hints ? campaign.levels.map(({ hash }) => hash) : []));
  return new Set(hashes.flatMap((hash) => [hash, ...(assignment?.earlier?.[hash] ?? [])]));
}
