import type { Change } from "../engine/play";
import type { Stage } from "../play/game";
import { isWatched } from "../play/playback";
import { sentence } from "../ui/words";
import { action, restartKey, tick } from "./input";
import { Screen, shortestFrame } from "./screen";
import type { Scene, View } from "./types.gen";

/** In milliseconds. */
const pauseAfterWin = 500;
const pauseBetweenShownMoves = 220;

/** Takes back the player's last move, with the ticks since. */
function withoutLastMove(solution: string): string {
  let end = solution.length;
  while (solution[end - 1] === tick) end--;
  return solution.slice(0, Math.max(end - 1, 0));
}

/** Decides when a move is made: at a press, at a tick of the clock, or as a solution is shown. */
export class Controller {
  readonly screen: Screen;
  private paused: boolean;
  /** The rest of the solution that is being shown. */
  private performing: string[] = [];
  private lastPress = { move: "", time: 0 };
  private lastMoveTime = 0;
  private ending = 0;
  private shown: string;

  constructor(
    private readonly stage: Stage<Scene, View>,
    private readonly showPaused: (paused: boolean) => void,
  ) {
    const { play, signal } = stage;
    this.screen = new Screen(play.scene, play.view, signal);
    this.shown = play.solution;
    this.paused = play.solution !== "";
    showPaused(this.paused);
    if (play.solution === "") this.begin(stage.asAuthored ? play.scene.written : play.scene.opening, "startlevel");
    play.onChange((change) => this.follow(change));
    play.restart = () => this.restart();
    play.undoPoint = withoutLastMove;
    const clock = setInterval(() => this.onClock(), shortestFrame / 2);
    signal.addEventListener("abort", () => {
      clearInterval(clock);
      clearTimeout(this.ending);
    });
  }

  /** A fresh press cuts short the last move's turns. A held one waits for them. */
  press(move: string, held: boolean): void {
    const { play } = this.stage;
    const { screen } = this;
    if (screen.showsMessage) {
      if (move === action && !held) screen.dismissMessage();
      return;
    }
    if (!play.scene.moves.includes(move) || (held && screen.busy) || this.isThrottled(move)) return;
    screen.hurry();
    if (screen.showsMessage || play.won) return;
    this.performing = [];
    this.pause(move === tick);
    const refusal = play.do(move);
    if (refusal) this.stage.say(sentence(refusal));
  }

  /** Stops or starts the clock of a game in real time. */
  pause(paused = !this.paused): void {
    if (paused !== this.paused) this.showPaused(paused);
    this.paused = paused;
  }

  perform(solution: string): void {
    const { play } = this.stage;
    play.jumpTo("");
    this.pause(true);
    this.performing = play.split(solution);
    this.lastMoveTime = performance.now();
  }

  /** Goes back to the last checkpoint, and from there to the start unless the game is shipped. */
  private restart(): void {
    const { play } = this.stage;
    const { checkpoint, saved } = play.view;
    if (!play.scene.moves.includes(restartKey)) {
      play.jumpTo(checkpoint < play.solution.length ? play.solution.slice(0, checkpoint) : "");
    } else if (!saved || play.won) {
      play.jumpTo("");
    } else {
      // This restart is a move, since the opening turn may change what the checkpoint holds.
      this.performing = [];
      play.do(restartKey);
      if (!play.view.settled) return;
      play.undo();
      if (!this.stage.asAuthored) play.jumpTo("");
    }
  }

  private isThrottled(move: string): boolean {
    const { throttleMovement, repeatInterval } = this.stage.play.scene.look;
    const time = performance.now();
    const tooSoon = move === this.lastPress.move && time - this.lastPress.time < repeatInterval * 1000 - shortestFrame;
    if (throttleMovement && tooSoon && move !== action && move !== tick) return true;
    this.lastPress = { move, time };
    return false;
  }

  private onClock(): void {
    const { play } = this.stage;
    const isShowing = this.performing.length > 0;
    const tickTime = (play.view.staging ?? play.scene.look).tickInterval * 1000;
    if (!isShowing && (this.paused || !tickTime)) return;
    const now = performance.now();
    const isTick = !isShowing || this.performing[0] === tick;
    if (this.screen.busy || !isWatched()) this.lastMoveTime = now;
    if (now - this.lastMoveTime < Math.max(isTick ? tickTime : pauseBetweenShownMoves, shortestFrame)) return;
    this.lastMoveTime = now;
    // Ticks that could change nothing would only count against the player.
    const isIdle = play.view.settled && play.solution.endsWith(tick);
    if (isShowing) play.do(this.performing.shift() ?? "");
    else if (!isIdle && !play.won && !play.view.halt) play.do(tick);
  }

  private begin(messages: string[], sound: string): void {
    this.screen.sound(sound);
    this.screen.run(this.stage.play.view, messages, () => this.finishMove());
  }

  private follow(change: Change): void {
    const { play } = this.stage;
    const { view, solution } = play;
    const wentBack = this.shown.length - solution.length;
    this.shown = solution;
    clearTimeout(this.ending);
    if (change === "move") {
      // Whoever only watches is not asked to dismiss messages.
      const frames = this.performing.length > 0 ? view.frames.map((frame) => ({ ...frame, message: "" })) : view.frames;
      this.screen.run({ ...view, frames }, [], () => this.finishMove());
      return;
    }
    this.performing = [];
    this.pause(solution !== "");
    if (solution === "") {
      this.begin([], wentBack === 1 ? "undo" : "restart");
    } else {
      if (wentBack > 0) this.screen.sound("undo");
      this.screen.run({ ...view, frames: [] }, [], () => this.finishMove());
    }
  }

  private finishMove(): void {
    const { play, say, celebrate } = this.stage;
    if (play.view.halt) say(sentence(play.view.halt));
    if (!play.won) return;
    const finish = () => {
      if (play.scene.last) this.screen.sound("endgame");
      celebrate();
    };
    this.screen.sound("endlevel");
    this.ending = setTimeout(
      () => this.screen.run({ ...play.view, frames: [] }, play.scene.closing, finish),
      pauseAfterWin,
    );
  }
}
