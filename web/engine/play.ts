import { call } from "./engine";
import { History, type Steps } from "./history";
import type { Info, Loaded, Pace, Position } from "./types.gen";

/** A move glides on from the position before it; a jump (undo, restart, rewind) does not. */
export type Change = "move" | "jump";

/** One player's game of a loaded level, with undo and redo. All its rules are the engine's. */
export class Play<Scene = unknown, View = unknown> {
  readonly scene: Scene;
  readonly info: Info;
  readonly pace: Pace;
  /** Goes back to the start. A game with checkpoints replaces this. */
  restart = (): void => this.jumpTo(this.info.start);
  /** Where an undo goes from a solution. A game whose clock makes moves replaces this, to skip them. */
  undoPoint = (solution: string): string => call("before", { level: this.loaded.level, solution });
  private position: Position;
  private readonly history: History;
  private readonly listeners: ((change: Change) => void)[] = [];

  constructor(
    private readonly loaded: Loaded,
    signal: AbortSignal,
  ) {
    this.scene = loaded.scene as Scene;
    this.info = loaded.info;
    this.pace = loaded.pace;
    this.history = new History(this.pace === "turn-based" ? (solution) => this.undoPoint(solution) : undefined);
    this.position = call("open", { level: loaded.level, solution: loaded.info.start });
    signal.addEventListener("abort", () => {
      call("close", this.position.session);
      call("close", loaded.level);
    });
  }

  get view(): View {
    return this.position.view as View;
  }

  get solution(): string {
    return this.position.solution;
  }

  get won(): boolean {
    return this.position.status === "won";
  }

  get lost(): boolean {
    return this.position.status === "lost";
  }

  get cost(): number {
    return this.costOf(this.solution);
  }

  costOf(solution: string): number {
    return call("replay", { level: this.loaded.level, solution }).cost;
  }

  /** In a turn-based game undo reaches into resumed work, a move at a time. */
  get canUndo(): boolean {
    return this.history.canUndo(this.solution);
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  /** The history, in a form that `resume` takes. */
  get steps(): Steps {
    return this.history.steps;
  }

  /** The moves of a solution, in a game of moves in order. */
  split(solution: string): string[] {
    return call("split", { level: this.loaded.level, solution });
  }

  onChange(listener: (change: Change) => void): void {
    this.listeners.push(listener);
  }

  /** Makes a move, and returns why it was refused, or "". */
  do(move: string): string {
    const next = call("do", { session: this.position.session, move });
    if (next.refusal) return next.refusal;
    this.history.record(this.solution, next.solution);
    this.show(next, "move");
    return "";
  }

  /** Yields the view after each of some moves from here, and leaves the play as it is. */
  *foresee(moves: string[]): Generator<{ view: View; won: boolean }> {
    const { session } = call("open", { level: this.loaded.level, solution: this.solution });
    try {
      for (const move of moves) {
        const { refusal, view, status } = call("do", { session, move });
        if (refusal) return;
        yield { view: view as View, won: status === "won" };
      }
    } finally {
      call("close", session);
    }
  }

  undo(): void {
    if (this.canUndo) this.open(this.history.undo(this.solution));
  }

  redo(): void {
    if (this.canRedo) this.open(this.history.redo(this.solution));
  }

  /** Goes to the position that solution text reaches, in a way that can be undone. */
  jumpTo(solution: string): void {
    this.history.record(this.solution, solution);
    this.open(solution);
  }

  /** Takes up a stored play with its history. Throws if the text is not valid. */
  resume(solution: string, steps: Steps): void {
    this.history.restore(steps);
    this.open(solution);
  }

  /** Goes to a position and leaves no history. Throws if the text is not valid. */
  open(solution: string): void {
    const next = call("open", { level: this.loaded.level, solution });
    call("close", this.position.session);
    this.show(next, "jump");
  }

  private show(position: Position, change: Change): void {
    this.position = position;
    for (const listener of this.listeners) listener(change);
  }
}
