import { fill, prefersStillness, set, svg } from "../ui/dom";
import { sound } from "../ui/sound";
import { t } from "../ui/words";
import { Camera } from "./camera";
import { type Hero, standing } from "./hero";
import { Landscape, type Size, ticksPerSecond } from "./landscape";
import { Particles } from "./particles";
import type { Crash, Scene, View } from "./types.gen";

const ticksInStride = 16;
const ticksInSquash = 9;

/** Draws a run: the views that the engine gives at each tick, and the moments between them. */
export class Film {
  readonly landscape: Landscape;
  private readonly still = prefersStillness();
  private readonly camera: Camera;
  private readonly hero: Hero;
  private readonly particles = new Particles();
  private readonly lesson = svg("g");
  private readonly cue = svg("g");
  private before: View;
  /** The views of the jump in hand, from its take-off. */
  private flight: View[] = [];
  private landed = -Infinity;
  private ended = 0;

  constructor(
    private readonly scene: Scene,
    private view: View,
  ) {
    this.landscape = new Landscape(scene);
    this.camera = new Camera(this.landscape, this.still);
    this.hero = this.landscape.hero();
    this.landscape.back.append(this.cue);
    this.landscape.front.append(this.lesson, this.hero.element, this.particles.element);
    this.before = view;
    this.cut(view);
  }

  /** Goes to a view that does not follow from the last. */
  cut(view: View): void {
    this.before = this.view = view;
    this.flight = [];
    this.landed = -Infinity;
    this.camera.cut(view.speed);
    fill(this.lesson);
    fill(this.cue);
  }

  /** Goes on by one tick. */
  step(view: View, now: number): void {
    [this.before, this.view] = [this.view, view];
    const wasDown = this.before.phase === "running";
    if (wasDown) this.flight = [this.before];
    this.flight.push(view);
    this.camera.subject = undefined;
    if (view.crash) this.crash(view.crash, now);
    else if (view.status === "won") this.win(now);
    else if (wasDown && view.phase !== "running") {
      sound("jump");
      this.scatter("dust", 4, 0.3, 0, now);
    } else if (!wasDown && view.phase === "running") {
      sound("thud");
      this.landed = view.time;
      this.scatter("dust", 6, 0.5, 0, now);
    } else if (view.phase === "retaining" && this.before.phase === "rising") sound("change");
    else if (wasDown && view.time % (ticksInStride / 2) === 0) this.scatter("dust", 1, 0, 0, now);
  }

  /** Marks where to take off at a time, and looks there if it is out of sight. */
  markTakeOff(time: number): void {
    const x = this.view.x + ((time - this.view.time) * this.view.speed) / ticksPerSecond;
    fill(this.cue, this.landscape.band({ from: x, to: x }, t("Take off here")));
    if (!this.landscape.sees(x + this.view.speed / 2, x)) this.camera.subject = x;
  }

  /** Draws the moment that is a share of the way through the last tick. */
  draw(now: number, share: number, box: Size, waiting: boolean): void {
    const { before, view } = this;
    const since = Math.max(now - this.ended, 0) / 1000;
    const between = (measure: "x" | "height" | "time") => before[measure] + (view[measure] - before[measure]) * share;
    let x = view.x;
    if (view.crash) this.drawTumble(since);
    else if (view.status === "won") x = this.drawCheer(since);
    else {
      x = between("x");
      const squash = this.still ? 0 : Math.max(1 - (between("time") - this.landed + 1) / ticksInSquash, 0);
      const pose = { ...view, stride: between("time") / ticksInStride, squash };
      this.landscape.place(this.hero.pose(waiting ? standing : pose).element, x, between("height"));
    }
    this.camera.follow(x, view.speed, box, now);
    this.landscape.show(this.scene.endless ? view.sight : this.scene.obstacles);
    this.particles.draw(now);
  }

  /** Leaves the jump that was made beside the window that was wanted. */
  private crash({ window, takeOff }: Crash, now: number): void {
    const { landscape, scene, view } = this;
    const [width, height] = [scene.bodyWidth * landscape.zoom, scene.bodyHeight * landscape.zoom];
    const hurt = landscape.hero().pose({ ...standing, phase: "hurt" }).element;
    const box = svg("rect", { class: "body-box", y: -height, width, height });
    fill(
      this.lesson,
      takeOff !== undefined && [
        landscape.trail(this.flight),
        landscape.place(svg("circle", { class: "trail-start", r: 4 }), takeOff + scene.bodyWidth),
      ],
      landscape.place(svg("g", { class: "remains" }, hurt, box), view.x, view.height),
    );
    fill(this.cue, window && landscape.band(window, t("Take off here"), view.speed));
    this.camera.subject = (Math.min(window?.from ?? view.x, takeOff ?? view.x) + view.x) / 2 + scene.bodyWidth;
    this.ended = now;
    sound("crash");
    this.scatter("shard", 12, 1, 0.3, now);
    this.scatter("spark", 8, 1, 0.3, now);
    this.scatter("bang", 1, 1, 0.3, now);
  }

  private win(now: number): void {
    this.ended = now;
    sound("score");
    this.scatter("spark", 24, 1, 1, now);
  }

  /** After a moment's shock, the runner is flung back, head over heels and out of the picture. */
  private drawTumble(since: number): void {
    const { zoom } = this.landscape;
    const flown = this.still ? 10 : Math.max(since - 0.09, 0);
    const x = this.view.x * zoom - 110 * flown;
    const y = -this.view.height * zoom - 400 * flown + 620 * flown * flown;
    const middle = `${(this.scene.bodyWidth * zoom) / 2} ${(-this.scene.bodyHeight * zoom) / 2}`;
    this.hero.pose({ ...standing, phase: "hurt" });
    set(this.hero.element, { transform: `translate(${x} ${y}) rotate(${-620 * flown} ${middle})` });
  }

  /** The runner slides to a stop past the line, and hops for joy. Returns where it is. */
  private drawCheer(since: number): number {
    const { view, scene } = this;
    const x = view.x + view.speed * 0.3 * (1 - Math.exp(-since / 0.3));
    const hop = this.still || since > 1.2 ? 0 : Math.abs(Math.sin((since * Math.PI) / 0.4)) * scene.bodyHeight * 0.5;
    this.hero.pose({ ...standing, phase: "cheering", stride: since * 3 });
    this.landscape.place(this.hero.element, x, Math.max(view.height * (1 - since / 0.3), hop));
    return x;
  }

  /** Throws particles from a point that is shares of the way across and up the body. */
  private scatter(
    kind: Parameters<Particles["throw"]>[0],
    amount: number,
    across: number,
    up: number,
    now: number,
  ): void {
    const { scene, view, landscape } = this;
    const [x, height] = [view.x + scene.bodyWidth * across, view.height + scene.bodyHeight * up];
    this.particles.throw(kind, amount, x * landscape.zoom, -height * landscape.zoom, now);
  }
}
