import { leadsTo } from "../engine/history";
import type { Play } from "../engine/play";
import { topLayer } from "../ui/dom";

/** Plays a solution move by move, for someone to watch, in a game of moves in order. */
export class Playback {
  private timer = 0;
  private moving = false;

  /** `pace` gives the milliseconds between moves, for a solution of the given length. */
  constructor(
    private readonly play: Play,
    signal: AbortSignal,
    private readonly pace: (moves: number) => number,
  ) {
    // After a move or an undo by the player, the rest no longer fits.
    play.onChange(() => this.moving || this.stop());
    signal.addEventListener("abort", () => this.stop());
  }

  /** Goes on from the present position if that is on the solution's way, and otherwise from the start. */
  start(solution: string): void {
    const { play } = this;
    this.stop();
    if (!leadsTo(play.solution, solution) || leadsTo(solution, play.solution)) play.jumpTo(play.info.start);
    const all = play.split(solution);
    const moves = all.slice(play.split(play.solution).length);
    this.timer = setInterval(() => isWatched() && this.step(moves.shift()), this.pace(all.length));
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private step(move: string | undefined): void {
    this.moving = true;
    if (move === undefined || this.play.do(move)) this.stop();
    this.moving = false;
  }
}

/** False while the game is hidden or covered, when nothing should move by itself. */
export function isWatched(stage?: Element): boolean {
  return !document.hidden && (stage ? topLayer().contains(stage) : !document.querySelector("dialog[open]"));
}
