/** Each step holds a whole solution, so few are kept: in memory, and in storage. */
const mostSteps = { held: 500, stored: 60 };
const mostStoredCharacters = 20_000;
/** Enough to undo a restart and the moves since, however long the play was. */
const leastStoredSteps = 3;

/** The positions that undo and redo go to, as solution text, the nearest last. */
export interface Steps {
  undo?: string[];
  redo?: string[];
}

/** Whether a play is the beginning of another, or the same. */
export function leadsTo(earlier: string, later: string): boolean {
  return later.startsWith(earlier.trimEnd());
}

/**
 * Undo and redo over solution text. Where `before` can leave a solution's last move off, a run of moves needs no steps
 * of its own, and only the two ends of each jump are kept.
 */
export class History {
  private past: string[] = [];
  private future: string[] = [];

  constructor(private readonly before?: (solution: string) => string) {}

  canUndo(present: string): boolean {
    return this.past.length > 0 || (this.before !== undefined && present !== "");
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  get steps(): Steps {
    const turns = (step: string, i: number) => !this.liesBetween(this.future[i + 1], step, this.future[i - 1]);
    return { undo: storable(this.past), redo: storable(this.future.filter(turns)) };
  }

  restore({ undo = [], redo = [] }: Steps): void {
    this.past = [...undo];
    this.future = [...redo];
  }

  record(from: string, to: string): void {
    if (from === to) return;
    this.pass(from, to);
    this.future = [];
  }

  undo(present: string): string {
    this.future.push(present);
    const [last, previous] = [this.past.at(-1), this.before?.(present)];
    const isOnTheWay = previous !== undefined && last !== previous && leadsTo(last ?? "", previous);
    return isOnTheWay && previous !== present ? previous : (this.past.pop() ?? "");
  }

  redo(present: string): string {
    const next = this.future.pop() ?? present;
    this.pass(present, next);
    return next;
  }

  private pass(from: string, to: string): void {
    if (!this.liesBetween(this.past.at(-1) ?? "", from, to)) this.past.push(from);
    if (this.past.length > mostSteps.held) this.past.shift();
  }

  private liesBetween(first: string | undefined, middle: string, last: string | undefined): boolean {
    return (
      !!this.before && first !== undefined && last !== undefined && leadsTo(first, middle) && leadsTo(middle, last)
    );
  }
}

function storable(steps: string[]): string[] | undefined {
  const kept = steps.slice(-mostSteps.stored);
  while (kept.length > leastStoredSteps && kept.join("").length > mostStoredCharacters) kept.shift();
  return kept.length > 0 ? kept : undefined;
}
