import type { Stage } from "../play/game";
import { isWatched, Playback } from "../play/playback";
import { button } from "../ui/controls";
import { set } from "../ui/dom";
import { t } from "../ui/words";
import { turnTime } from "./field";
import { wait } from "./ways";

const idleTurnTime = 520;

/** Takes turns by itself: waits while its switch is on, or the moves of a solution on show. */
export class Clock {
  readonly control = button(t("Auto"), () => this.toggle(), { icon: "play", key: "P" });
  private readonly playback: Playback;
  private running = false;
  private timer = 0;

  constructor(private readonly stage: Stage) {
    this.playback = new Playback(stage.play, stage.signal, () => turnTime * 1.3);
    set(this.control, { title: t("Let turns pass by themselves (P)") });
    this.turn(false);
    // Going on after an undo would take back the very turn that was undone.
    stage.play.onChange((change) => this.turn(this.running && change !== "jump" && !stage.play.won));
    stage.signal.addEventListener("abort", () => this.stop());
  }

  toggle(): void {
    this.playback.stop();
    this.turn(!this.running && !this.stage.play.won);
  }

  perform(solution: string): void {
    this.playback.start(solution);
  }

  stop(): void {
    this.playback.stop();
    this.turn(false);
  }

  private turn(on: boolean): void {
    this.running = on;
    set(this.control, { "aria-pressed": on });
    clearTimeout(this.timer);
    if (on) this.timer = setTimeout(() => this.tick(), idleTurnTime);
  }

  private tick(): void {
    if (!isWatched(this.stage.root)) this.turn(true);
    else if (this.stage.play.do(wait)) this.stop();
  }
}
