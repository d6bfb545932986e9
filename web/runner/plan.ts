import { button } from "../ui/controls";
import { fill, html, set, svg } from "../ui/dom";
import { count } from "../ui/words";
import { caption, extent, path, pitDepth } from "./art";
import { Landscape } from "./landscape";
import { overview } from "./overview";
import { type Grip, reachOf } from "./reshape";
import type { Details, Obstacle, Scene } from "./types.gen";

/** What the editor has to show. */
export interface Drawing {
  scene: Scene;
  /** What the proof found, once it is done. */
  details?: Details;
  /** The chosen obstacle as it would be if it were dropped now. A new one has an index that no other has. */
  chosen?: Obstacle;
  /** The indexes of the obstacles to dim. */
  unneeded?: Set<number | undefined>;
  /** Those that a suggested fix changes, as it would leave them. */
  suggested?: Obstacle[];
}

/** The editor's picture of a course, which scrolls and zooms. Each part that can be pulled has a `data-grip`. */
export class Plan {
  readonly element = html("div", {
    class: "course-plan",
    tabindex: 0,
    role: "application",
    "aria-label": "The course",
  });
  readonly controls: HTMLElement;
  private readonly slider = html("input", { type: "range", step: "any", "aria-label": "Place on the course" });
  private readonly strip = html("div", { class: "course-strip" });
  private landscape: Landscape;
  private left = -Infinity;
  private span = 0;
  private distance = 1.4;

  constructor(
    private drawing: Drawing,
    signal: AbortSignal,
  ) {
    this.landscape = new Landscape(drawing.scene);
    const closer = button("Zoom in", () => this.zoomBy(1 / 1.4), { icon: "add", kind: "bare" });
    const further = button("Zoom out", () => this.zoomBy(1.4), { kind: "bare zoom-out" });
    this.controls = html("div", { class: "course-scroll" }, html("div", {}, this.slider, this.strip), further, closer);
    this.slider.addEventListener("input", () => this.scrollBy(this.slider.valueAsNumber - this.middle));
    const wheel = (event: WheelEvent) => {
      if (event.ctrlKey) return;
      event.preventDefault();
      this.scrollBy((event.deltaX + event.deltaY) * this.unitsInPixel);
    };
    this.element.addEventListener("wheel", wheel, { passive: false });
    const resizing = new ResizeObserver(() => this.redraw());
    resizing.observe(this.element);
    signal.addEventListener("abort", () => resizing.disconnect());
  }

  get inView(): [from: number, to: number] {
    return [this.left, this.left + this.span];
  }

  private get middle(): number {
    return this.left + this.span / 2;
  }

  get unitsInPixel(): number {
    return this.span / this.element.clientWidth;
  }

  /** The place on the course that is above or below a pointer. */
  placeOf({ clientX }: PointerEvent): number {
    return this.left + (clientX - this.element.getBoundingClientRect().x) * this.unitsInPixel;
  }

  draw(drawing: Drawing): void {
    const { scene, details } = drawing;
    if (scene !== this.drawing.scene || !this.element.firstChild) {
      this.landscape = new Landscape(scene);
      fill(this.element, this.landscape.element);
      fill(
        this.strip,
        overview(scene.length, scene.obstacles),
        details?.barrier && overview(scene.length, [details.barrier]),
      );
    }
    this.drawing = drawing;
    this.redraw();
  }

  scrollBy(distance: number): void {
    this.left += distance;
    this.redraw();
  }

  reveal(obstacle: Obstacle): void {
    const [from, to] = extent(obstacle);
    if (from >= this.left && to <= this.left + this.span) return;
    this.left = (from + to - this.span) / 2;
    this.redraw();
  }

  private zoomBy(factor: number): void {
    if (factor > 1 && this.span > this.drawing.scene.length * 1.2) return;
    const distance = Math.max(this.distance * factor, 0.7);
    this.left += (this.span / 2) * (1 - distance / this.distance);
    this.distance = distance;
    this.redraw();
  }

  private redraw(): void {
    const { landscape, element } = this;
    const { scene, details, chosen, suggested = [] } = this.drawing;
    const box = { width: element.clientWidth, height: element.clientHeight };
    if (box.width === 0 || box.height === 0) return;
    this.span = landscape.leastSpan(box) * this.distance;
    this.keepToCourse();
    landscape.frame(this.left, this.span, box);

    const others = scene.obstacles.filter((each) => each.index !== chosen?.index && landscape.sees(...extent(each)));
    fill(landscape.back, this.fullestJump(), landscape.hero().element, this.windows());
    fill(
      landscape.front,
      others.map((each) => this.grippable(each)),
      chosen && this.grippable(chosen, this.handles(chosen)),
      suggested.map((each) => set(landscape.obstacle(each), { "data-suggested": true })),
      details?.barrier && this.barrier(details.barrier),
    );
  }

  /** Stops the view at the ends of the course, and shows on the strip where it is. */
  private keepToCourse(): void {
    const { obstacles, length } = this.drawing.scene;
    const { span } = this;
    // An obstacle that is past the finish must still be within reach, to be mended.
    const end = obstacles.reduce((most, each) => Math.max(most, extent(each)[1]), length);
    this.left = Math.max(Math.min(this.left, end - span * 0.9), -span * 0.03);
    set(this.slider, { max: end, "aria-valuetext": `Around ${Math.round(this.middle)}` }).valueAsNumber = this.middle;
    set(this.strip, { style: `--from:${this.left / length};--to:${(this.left + span) / length}` });
  }

  /** One pixel, in art units. */
  private get pixel(): number {
    return this.unitsInPixel * this.landscape.zoom;
  }

  private fullestJump(): SVGElement {
    const { scene } = this.drawing;
    const { top, fall, landing } = reachOf(scene);
    return this.landscape.trail([0, top, fall, landing].map((x, i) => ({ x, height: i % 3 ? scene.maxHeight : 0 })));
  }

  private windows(): SVGElement[] {
    const { scene, details } = this.drawing;
    const seen = details?.takeOffs.filter(({ from, to }) => this.landscape.sees(from, to + scene.bodyWidth)) ?? [];
    // Obstacles that one jump clears have one window.
    const distinct = new Map(seen.map((window) => [`${window.first} ${window.last}`, window]));
    return [...distinct.values()].map((window) =>
      this.landscape.band(window, count(window.last - window.first + 1, "tick")),
    );
  }

  /** An obstacle with a margin round it, so that a small one can be picked up. */
  private grippable(obstacle: Obstacle, handles?: SVGElement[]): SVGElement {
    const { zoom } = this.landscape;
    const [left, right] = extent(obstacle);
    const margin = 5 * this.pixel;
    const top = -obstacle.height * zoom - margin;
    const bottom = (obstacle.kind === "floor" ? pitDepth : 0) + margin;
    const box = {
      x: (left - obstacle.at) * zoom - margin,
      y: top,
      width: (right - left) * zoom + 2 * margin,
      height: bottom - top,
    };
    const { unneeded, suggested } = this.drawing;
    const art = set(this.landscape.obstacle(obstacle), {
      "data-unneeded": unneeded?.has(obstacle.index),
      "data-replaced": suggested?.some(({ index }) => index === obstacle.index),
    });
    art.append(svg("rect", { class: "margin", rx: margin, ...box }), ...(handles ?? []));
    return set(art, { "data-grip": "whole", "data-index": obstacle.index, "data-chosen": handles !== undefined });
  }

  private handles({ kind, width, peak, height }: Obstacle): SVGElement[] {
    const { zoom } = this.landscape;
    const { pixel } = this;
    // They stand clear of the obstacle, which would otherwise be all handles when it is small.
    const clear = 15 * pixel;
    const handle = (grip: Grip, cx: number, cy: number) =>
      svg("circle", { class: "handle", "data-grip": grip, cx, cy, r: 14 * pixel });
    const knob = (cx: number, cy: number) => svg("circle", { class: "knob", cx, cy, r: 7 * pixel });
    const places: [Grip, number, number][] = [
      ["left", -clear, 0],
      ["right", width * zoom + clear, 0],
    ];
    if (kind !== "floor") places.push(["top", (kind === "hill" ? peak : width / 2) * zoom, -height * zoom - clear]);
    return places.flatMap(([grip, x, y]) => [knob(x, y), handle(grip, x, y)]);
  }

  private barrier(obstacle: Obstacle): SVGElement {
    const [left, right] = extent(obstacle);
    const { zoom } = this.landscape;
    const aloft = Math.min(obstacle.height, this.drawing.scene.maxHeight) * zoom * 0.5 + 18 * this.pixel;
    const sign = svg(
      "g",
      { transform: `translate(0 ${-aloft}) scale(${this.pixel})` },
      svg("circle", { class: "barrier-sign", r: 15 }),
      path("barrier-bar", "M-8 0H8"),
    );
    return this.landscape.place(
      svg("g", { class: "barrier" }, sign, caption("Nothing gets past this", 0)),
      (left + right) / 2,
    );
  }
}
