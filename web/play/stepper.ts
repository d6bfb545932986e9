import { leadsTo } from "../engine/history";
import type { Play } from "../engine/play";
import { button, dress } from "../ui/controls";
import { fill, html, set } from "../ui/dom";
import { t } from "../ui/words";
import type { Board } from "./game";

/** Pauses a solution on show, and steps through it, in a turn-based game. */
export class Stepper {
  private readonly counter = html("span", { class: "par", role: "status" });
  private readonly back = button(t("Step back"), () => this.step(-1), { icon: "back", kind: "compact" });
  private readonly forward = button(t("Step on"), () => this.step(1), { icon: "next", kind: "compact" });
  private readonly toggle = button("", () => (this.playing ? this.pause() : this.begin()));
  readonly controls = [this.counter, this.back, this.toggle, this.forward];
  private readonly moves: string[];
  private playing = false;

  constructor(
    private readonly play: Play,
    private readonly board: Board,
    private readonly solution: string,
  ) {
    this.moves = play.split(solution);
    play.onChange((change) => {
      this.playing &&= change === "move" && this.made !== undefined && !this.isAtEnd;
      this.refresh();
    });
  }

  get isAtEnd(): boolean {
    return this.made === this.moves.length;
  }

  /** Plays on from here, or from the start if there is nothing to play on to. */
  begin(): void {
    this.board.perform(this.solution);
    this.playing = !this.isAtEnd;
    this.refresh();
  }

  /** How many of the moves have been made; undefined if the viewer has played others. */
  private get made(): number | undefined {
    const { solution } = this.play;
    return leadsTo(solution, this.solution) ? this.play.split(solution).length : undefined;
  }

  /** A playback ends at any change that is not its own. */
  private pause(): void {
    this.play.open(this.play.solution);
  }

  private step(by: number): void {
    const move = this.moves[this.made ?? this.moves.length];
    this.playing = false;
    if (by < 0) this.play.undo();
    else if (move !== undefined) this.play.do(move);
  }

  private refresh(): void {
    const { made, playing } = this;
    fill(
      this.counter,
      made === undefined ? t("Your own moves") : t("{done} of {total}", { done: made, total: this.moves.length }),
    );
    dress(this.toggle, playing ? t("Pause") : t("Play"), { icon: playing ? "pause" : "play", kind: "compact" });
    set(this.back, { "aria-disabled": !this.play.canUndo });
    set(this.forward, { "aria-disabled": made === undefined || this.isAtEnd });
  }
}
