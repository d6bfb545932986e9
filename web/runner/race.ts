import type { Hint } from "../engine/types.gen";
import type { Board, Stage } from "../play/game";
import { isWatched } from "../play/playback";
import { button, dress, keyGuide } from "../ui/controls";
import { announce, fill, hasModifier, html, onKey, set } from "../ui/dom";
import { t } from "../ui/words";
import { Buttons } from "./buttons";
import { Clock } from "./clock";
import { Film } from "./film";
import type { Size } from "./landscape";
import type { Scene, View } from "./types.gen";

type State = "ready" | "running" | "paused" | "crashed" | "won";

// In milliseconds. A press just after a crash was meant for the obstacle, and should not wipe its lesson away.
const shock = 350;
const cheering = 800;
const settling = 2000;

/** How a run is going, shown over the course. */
export interface Scoreboard {
  element: HTMLElement;
  show(view: View): void;
  /** A heading for a crash. */
  verdict(view: View): string;
}

/** A course in play: it turns time and buttons into the engine's ticks, and waits for the player between runs. */
export class Race implements Board {
  readonly film: Film;
  private readonly clock = new Clock();
  private readonly buttons: Buttons;
  private readonly course: HTMLElement;
  private readonly card = html("div", { class: "runner-card", dir: "auto" });
  private readonly pauser = button(t("Pause"), () => this.togglePause());
  private state: State = "ready";
  private changedAt = 0;
  /** What is being played for the player to watch. */
  private showing?: "jump" | "solution";
  private celebrated = false;
  private box: Size = { width: 0, height: 0 };
  private frameDue = false;

  constructor(
    private readonly stage: Stage<Scene, View>,
    private readonly scoreboard: Scoreboard,
  ) {
    const { play, root, signal } = stage;
    this.film = new Film(play.scene, play.view);
    const label = t("The course. Hold Space to jump, and Right Arrow to glide. P pauses.");
    const attributes = { class: "runner-course", tabindex: 0, role: "application", "aria-label": label };
    this.course = html("div", { ...attributes, "data-keys": true }, this.film.landscape.element, this.card);
    this.buttons = new Buttons(this.course, signal, {
      catchUp: (time) => this.catchUp(time),
      pressed: (time) => this.pressed(time),
    });
    const keys = keyGuide([
      ["Space", t("hold to jump higher and further")],
      ["→", t("hold to glide level")],
      ["P", t("pause")],
      ["R", t("restart")],
    ]);
    const hud = html("div", { class: "runner-hud" }, scoreboard.element, this.pauser);
    fill(root, html("div", { class: "runner-screen", dir: "ltr" }, this.course, hud), keys, this.buttons.element);
    play.onChange((change) => change === "jump" && this.wait());
    this.watchSurroundings();
    this.wait();
  }

  beforeHint(): void {
    const { play } = this.stage;
    const { crash } = play.view;
    // Take back a fatal jump, so that the hint is about it.
    if (crash) play.jumpTo(crash.takeOff === undefined ? play.solution : play.solution.replace(/.+\n?$/, ""));
    else if (play.won) play.restart();
    this.pause();
  }

  showHint(hint: Hint | null): void {
    // The shell takes a hint away at the next tick, but the mark must stay for the player to run up to.
    if (!hint) return;
    this.film.markTakeOff(takeOffTime(hint));
    this.changedAt = performance.now();
    this.askForFrame();
  }

  followHint(hint: Hint): void {
    const refusal = this.stage.play.do(`show ${hint.move}`);
    if (refusal) this.stage.say(refusal);
    else {
      this.film.cut(this.stage.play.view);
      this.film.markTakeOff(takeOffTime(hint));
      this.showing = "jump";
      this.run(performance.now());
    }
  }

  perform(solution: string): void {
    this.stage.play.restart();
    // With no jump to make this is refused, and the runner just runs.
    this.stage.play.do(`show ${solution}`);
    this.showing = "solution";
    this.run(performance.now());
  }

  private watchSurroundings(): void {
    const { signal } = this.stage;
    const resizing = new ResizeObserver(() => {
      this.box = { width: this.course.clientWidth, height: this.course.clientHeight };
      this.draw(performance.now());
    });
    resizing.observe(this.course);
    signal.addEventListener("abort", () => resizing.disconnect());
    const lookAway = () => {
      this.pauseNow();
      this.buttons.loseFocus();
    };
    addEventListener("blur", lookAway, { signal });
    document.addEventListener("visibilitychange", () => document.hidden && lookAway(), { signal });
    onKey(signal, (event) => {
      if (hasModifier(event) || !["p", "P", "Escape"].includes(event.key)) return false;
      if (!event.repeat && (event.key !== "Escape" || this.state === "running")) this.togglePause();
      return true;
    });
  }

  private pressed(time: number): boolean {
    if (this.state === "running") return !this.showing;
    if (this.state === "won" ? !this.celebrated : this.state === "crashed" && time < this.changedAt + shock)
      return false;
    this.goOn(time);
    return false;
  }

  private togglePause(): void {
    if (this.state === "running") this.pauseNow();
    else this.goOn(performance.now());
    this.focus();
  }

  private goOn(time: number): void {
    if (this.state === "crashed" || this.state === "won") this.stage.play.restart();
    this.run(time);
  }

  private wait(): void {
    this.showing = undefined;
    this.celebrated = false;
    this.clock.reset();
    this.film.cut(this.stage.play.view);
    this.enter("ready", t("Ready?"), t("Press Jump to start running."));
    this.focus();
  }

  private run(time: number): void {
    if (this.state === "ready" && this.showing !== "solution") this.stage.attempt();
    this.clock.resume(time);
    this.buttons.resume();
    this.enter("running");
    this.focus();
  }

  /** Plays the ticks since the last frame first, so that the pause shifts no timing. */
  private pauseNow(): void {
    this.catchUp(performance.now());
    this.pause();
  }

  private pause(heading = t("Paused")): void {
    if (this.state !== "running") return;
    const isJumping = ["rising", "retaining"].includes(this.stage.play.view.phase);
    this.buttons.latch();
    const isHolding = isJumping && this.buttons.isLatched;
    this.enter("paused", heading, isHolding ? t("Hold Jump to go on with your jump.") : t("Press Jump to go on."));
  }

  private enter(state: State, heading = "", ...lines: string[]): void {
    this.state = state;
    this.changedAt = performance.now();
    if (state !== "paused" && state !== "running") this.buttons.clear();
    set(this.stage.root, { "data-state": state });
    const running = state === "running";
    dress(this.pauser, running ? t("Pause") : t("Run"), {
      icon: running ? "pause" : "play",
      kind: "bare",
      key: "P",
    });
    const paragraphs = lines.map((line) => html("p", {}, line));
    fill(this.card, html("strong", {}, heading), paragraphs).hidden = heading === "";
    // The shell announces a level's brief, which a first t("Ready?") would cut short.
    if (heading && this.box.width > 0) announce([heading, ...lines].join("\n"));
    this.askForFrame();
  }

  private focus(): void {
    this.course.focus({ preventScroll: true });
  }

  /** Plays every tick that is due by a time. */
  private catchUp(time: number): void {
    if (this.state !== "running") return;
    for (let due = this.clock.read(time); due > 0 && this.state === "running"; due--) this.tick(time);
  }

  private tick(now: number): void {
    const { play } = this.stage;
    play.do(this.buttons.nextTick());
    const { view } = play;
    this.film.step(view, now);
    if (view.phase === "running") this.buttons.unlatch();
    if (view.crash)
      this.enter("crashed", this.scoreboard.verdict(view), view.crash.advice, t("Press Jump to try again."));
    else if (play.won) this.enter("won");
    else if (this.showing === "jump" && !view.showing) {
      this.showing = undefined;
      this.clock.reset();
      this.film.cut(view);
      this.pause(t("Your turn"));
    }
  }

  /** Frames are drawn only while something moves. */
  private askForFrame(): void {
    if (this.frameDue) return;
    this.frameDue = true;
    requestAnimationFrame((now) => {
      this.frameDue = false;
      if (this.stage.signal.aborted) return;
      if (!isWatched(this.stage.root)) this.pause();
      this.catchUp(now);
      this.draw(now);
      if (this.state === "won" && !this.celebrated && now > this.changedAt + cheering) {
        this.celebrated = true;
        this.stage.celebrate();
      }
      if (this.state === "running" || now < this.changedAt + settling) this.askForFrame();
    });
  }

  private draw(now: number): void {
    const { view, scene } = this.stage.play;
    if (this.box.width > 0 && this.box.height > 0)
      this.film.draw(now, this.clock.share, this.box, this.state === "ready");
    this.scoreboard.show(view);
    const lifting = this.showing && (view.phase === "rising" || view.phase === "retaining");
    const gliding = view.phase === "retaining" && view.height < scene.maxHeight;
    this.buttons.light(lifting ? (gliding ? "glide" : "jump") : undefined);
  }
}

function takeOffTime({ move }: Hint): number {
  return Number(/\d+/.exec(move)?.[0]);
}
