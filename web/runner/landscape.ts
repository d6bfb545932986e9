import { prefersStillness, set, svg } from "../ui/dom";
import { bandArt, extent, finishArt, obstacleArt, path, pitDepth } from "./art";
import { Hero } from "./hero";
import { Scenery } from "./scenery";
import type { Obstacle, Scene, Window } from "./types.gen";

export const ticksPerSecond = 60;

/** The top of the highest jump is this many art units up, whatever a course's own units are. */
const jumpHeight = 160;
const leastHeight = 300;
const soilPeriod = 120;

export interface Size {
  width: number;
  height: number;
}

/** A view of a course from the side: its scenery, ground, obstacles and finish. It takes the course's units. */
export class Landscape {
  /** Art units in one of the course's. */
  readonly zoom: number;
  /** For marks behind the obstacles, and for whatever is in front. */
  readonly back = svg("g");
  readonly front = svg("g");
  readonly element: SVGSVGElement;
  private readonly scenery = new Scenery();
  private readonly turf = path("turf", "");
  private readonly soil = path("soil", "");
  private readonly texture = ["turf-tufts", "soil-stones", "soil-grit"].map((name) => path(name, ""));
  private readonly things = svg("g");
  private readonly world: SVGGElement;
  private readonly drawn = new Map<number, SVGElement>();
  private readonly still = prefersStillness();
  private left = 0;
  private span = 0;

  constructor(readonly scene: Scene) {
    this.zoom = jumpHeight / (scene.bodyHeight + scene.maxHeight);
    const finish = !scene.endless && this.place(finishArt(), scene.length);
    this.world = svg("g", {}, this.back, finish, this.things, this.front);
    const attributes = { class: "landscape", preserveAspectRatio: "xMidYMax slice", "aria-hidden": true };
    this.element = svg("svg", attributes, this.scenery.element, this.soil, this.turf, this.texture, this.world);
  }

  /** The least length of course that a box can show, with room for a whole jump. */
  leastSpan(box: Size): number {
    return (leastHeight * box.width) / box.height / this.zoom;
  }

  /** Shows a length of the course from a place, in a box of the given pixels. */
  frame(left: number, span: number, box: Size): void {
    const width = span * this.zoom;
    const pixel = width / box.width;
    const height = box.height * pixel;
    const depth = Math.max(height * 0.2, pitDepth + 24 * pixel);
    set(this.element, { viewBox: `0 ${depth - height} ${width} ${height}`, style: `--pixel:${pixel}px` });
    set(this.world, { transform: `translate(${-left * this.zoom})` });
    this.scenery.draw(width, height - depth, this.still ? 0 : (left - this.left) * this.zoom);
    set(this.soil, { d: `M0 0H${width}V${depth + 1}H0z` });
    set(this.turf, { d: `M0 0H${width}v7H0z` });
    const start = -soilPeriod - ((left * this.zoom) % soilPeriod);
    // From very far off, the texture would be a great many dashes that nobody can see.
    for (const [i, line] of this.texture.entries())
      set(line, { d: pixel > 8 ? "" : `M${start} ${7 + i * 13}H${width}` });
    [this.left, this.span] = [left, span];
  }

  /** Draws those of the obstacles that are in the frame. One that is drawn stays as it is until it leaves. */
  show(obstacles: Obstacle[]): void {
    const gone = new Map(this.drawn);
    for (const obstacle of obstacles) {
      if (!this.sees(...extent(obstacle)) || gone.delete(obstacle.index)) continue;
      const art = this.obstacle(obstacle);
      this.drawn.set(obstacle.index, art);
      this.things.append(art);
    }
    for (const [index, art] of gone) {
      art.remove();
      this.drawn.delete(index);
    }
  }

  sees(from: number, to: number): boolean {
    return to >= this.left && from <= this.left + this.span;
  }

  place<Art extends SVGElement>(art: Art, x: number, height = 0): Art {
    return set(art, { transform: `translate(${x * this.zoom} ${-height * this.zoom})` });
  }

  /** Dims those of the obstacles on show that have these indexes. */
  dim(unneeded: Set<number | undefined>): void {
    for (const [index, art] of this.drawn) art.toggleAttribute("data-unneeded", unneeded.has(index));
  }

  obstacle({ kind, at, width, peak, height }: Obstacle): SVGGElement {
    const { zoom } = this;
    return this.place(obstacleArt({ kind, width: width * zoom, peak: peak * zoom, height: height * zoom }), at);
  }

  hero(): Hero {
    return new Hero(this.scene.bodyWidth * this.zoom, this.scene.bodyHeight * this.zoom);
  }

  /**
   * Marks a window as a long jumper's board is marked: by where the toes are. It starts one tick's travel early,
   * since a press during a tick takes off at the end of it.
   */
  band({ from, to }: Pick<Window, "from" | "to">, words: string, speed = this.scene.speed): SVGGElement {
    const start = from - speed / ticksPerSecond;
    return this.place(bandArt((to - start) * this.zoom, words), start + this.scene.bodyWidth);
  }

  /** A dotted line through places on the course. */
  trail(points: { x: number; height: number }[]): SVGElement {
    const toes = points.map(({ x, height }) => `${(x + this.scene.bodyWidth) * this.zoom},${-height * this.zoom}`);
    return svg("polyline", { class: "trail", points: toes.join(" ") });
  }
}
