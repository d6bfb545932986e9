import type { Stage } from "../play/game";
import { button, dress } from "../ui/controls";
import { announce, hasModifier, html, onKey, set } from "../ui/dom";
import { sound } from "../ui/sound";
import { t } from "../ui/words";
import type { Grid } from "./grid";
import { stepEvent, stepPlace } from "./speech";
import type { RunView, Scene, View } from "./types.gen";

const millisecondsAStep = 260;
const speeds = [1, 2, 4, 10];

/** The run phase: steps the engine by the clock, and shows each step as a glide and then an arrival. */
export class Running {
  readonly controls: HTMLElement;
  private readonly runButton = button(t("Run"), () => this.toggle());
  private readonly stopButton = button(t("Stop"), () => this.stop(), { icon: "stop", kind: "bare", key: "Esc" });
  private readonly speedButton = button("", () => this.speedUp());
  private speed = 0;
  private automatic = false;
  private gliding = 0;
  private stepping = false;
  private last: RunView | null = null;

  /** `shown` is called whenever the picture has caught up with the engine. */
  constructor(
    private readonly stage: Stage<Scene, View>,
    private readonly grid: Grid,
    private readonly shown: () => void,
  ) {
    const stepButton = button(t("Step"), () => this.stepOnce(), { icon: "step", kind: "bare", key: "S" });
    const backButton = button(t("Step back"), () => this.stepBack(), { icon: "back", kind: "bare", key: "A" });
    this.controls = html(
      "div",
      { class: "run-controls" },
      this.runButton,
      backButton,
      stepButton,
      this.stopButton,
      this.speedButton,
    );
    const keys = new Map(
      Object.entries({
        " ": this.runButton,
        a: backButton,
        s: stepButton,
        escape: this.stopButton,
        f: this.speedButton,
      }),
    );
    onKey(stage.signal, (event) => {
      const control = hasModifier(event) ? undefined : keys.get(event.key.toLowerCase());
      control?.click();
      return control !== undefined;
    });
    stage.play.onChange(() => this.stepping || this.reset());
    stage.signal.addEventListener("abort", () => clearTimeout(this.gliding));
    this.reset();
  }

  toggle(): void {
    this.automatic = !this.automatic;
    if (this.automatic && !this.gliding) this.step();
    this.showControls();
  }

  private stepOnce(): void {
    this.automatic = false;
    if (this.gliding) this.arrive();
    if (!this.last || !this.isOver) this.step();
    else this.stop();
    this.showControls();
  }

  private stepBack(): void {
    const { play } = this.stage;
    if ((play.view.run?.steps ?? 0) <= 1) {
      this.stop();
      return;
    }
    play.do("back");
    this.last = play.view.run;
    if (this.last) announce(stepPlace(play.scene, play.view, this.last));
  }

  private stop(): void {
    if (this.stage.play.view.run) announce(t("The carrier is back at the start."));
    this.stage.play.do("stop");
  }

  private speedUp(): void {
    this.speed = (this.speed + 1) % speeds.length;
    this.showControls();
  }

  private get isOver(): boolean {
    return this.stage.play.won || this.stage.play.lost;
  }

  /** Anything but a step ends the run. */
  private reset(): void {
    clearTimeout(this.gliding);
    this.gliding = 0;
    this.automatic = false;
    this.last = null;
    this.grid.draw(this.stage.play.view).advise();
    this.showControls();
    this.shown();
  }

  private step(): void {
    const { play } = this.stage;
    if (this.isOver) {
      const { automatic } = this;
      this.stop();
      this.automatic = automatic;
      // Measuring makes the browser put the carrier back before it glides again.
      this.grid.element.getBoundingClientRect();
    }
    if (!play.view.run) this.stage.attempt();
    this.stepping = true;
    play.do("step");
    this.stepping = false;
    const duration = millisecondsAStep / (speeds[this.speed] ?? 1);
    this.grid.slide(play.view.run, duration);
    this.gliding = setTimeout(() => {
      this.arrive();
      if (this.automatic) this.step();
    }, duration);
  }

  private arrive(): void {
    const { run } = this.stage.play.view;
    clearTimeout(this.gliding);
    this.gliding = 0;
    if (!run) return;
    this.grid.arrive(run);
    this.react(run);
    this.last = run;
    if (this.isOver) this.automatic = false;
    this.showControls();
    this.shown();
    if (this.stage.play.won) this.stage.celebrate();
  }

  private react(run: RunView): void {
    const { scene, view } = this.stage.play;
    if (run.error) {
      sound("crash");
      // Above the board, where it hides neither the crash nor what led to it.
      this.stage.say(run.error);
      this.grid.advise(run.blamed?.map(({ x, y }) => ({ kind: "blamed", cell: [x, y] })));
      return;
    }
    const event = stepEvent(scene, view, this.last, run);
    // No voice can keep up with every cell of a fast run.
    if (event || !this.automatic || this.speed === 0) announce(`${stepPlace(scene, view, run)} ${event}`);
    if (run.delivered > (this.last?.delivered ?? 0)) {
      sound("score");
      this.grid.spark(run.at);
    } else if (run.gem !== (this.last?.gem ?? "")) {
      sound(this.last?.gem ? "change" : "take");
    }
  }

  private showControls(): void {
    dress(this.runButton, this.automatic ? t("Pause") : t("Run"), {
      icon: this.automatic ? "pause" : "play",
      kind: "primary",
      key: "Space",
    });
    dress(this.speedButton, `${speeds[this.speed]}×`, { kind: "speed" });
    set(this.speedButton, {
      "aria-label": t("Speed {times}×", { times: speeds[this.speed] ?? 1 }),
      title: t("Speed (F)"),
    });
    set(this.stopButton, { "aria-disabled": !this.stage.play.view.run });
  }
}
