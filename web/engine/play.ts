import { call } from "./engine";
import type { Info, Loaded, Pace, Position } from "./types.gen";

/** A move glides on from the position before it; a jump (undo, restart, rewind) does not. */
export type Change = "move" | "jump";

/** Each step back holds a whole solution, so an endless run must not keep them all. */
const longestHistory = 500;

/** One player's game of a loaded level, with undo and redo. All its rules are the engine's. */
export class Play<Scene = unknown, View = unknown> {
  readonly scene: Scene;
  readonly info: Info;
  readonly pace: Pace;
  private position: Position;
  private readonly past: string[] = [];
  private future: string[] = [];
  private readonly listeners: ((change: Change) => void)[] = [];

  constructor(
    private readonly loaded: Loaded,
    signal: AbortSignal,
  ) {
    this.scene = loaded.scene as Scene;
    this.info = loaded.info;
    this.pace = loaded.pace;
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
    return call("replay", { level: this.loaded.level, solution: this.solution }).cost;
  }

  /** In a turn-based game undo reaches into resumed work, a move at a time. */
  get canUndo(): boolean {
    return this.past.length > 0 || (this.pace === "turn-based" && this.solution !== "");
  }

  get canRedo(): boolean {
    return this.future.length > 0;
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
    this.remember(next.solution);
    this.show(next, "move");
    return "";
  }

  undo(): void {
    if (!this.canUndo) return;
    this.future.push(this.solution);
    this.open(this.past.pop() ?? call("before", { level: this.loaded.level, solution: this.solution }));
  }

  redo(): void {
    const next = this.future.pop();
    if (next === undefined) return;
    this.past.push(this.solution);
    this.open(next);
  }

  restart(): void {
    this.jumpTo(this.info.start);
  }

  /** Goes to the position that solution text reaches, in a way that can be undone. */
  jumpTo(solution: string): void {
    this.remember(solution);
    this.open(solution);
  }

  /** Goes to a position and leaves no history. Throws if the text is not valid. */
  open(solution: string): void {
    const next = call("open", { level: this.loaded.level, solution });
    call("close", this.position.session);
    this.show(next, "jump");
  }

  private remember(nextSolution: string): void {
    if (nextSolution === this.solution) return;
    this.past.push(this.solution);
    if (this.past.length > longestHistory) this.past.shift();
    this.future = [];
  }

  private show(position: Position, change: Change): void {
    this.position = position;
    for (const listener of this.listeners) listener(change);
  }
}
