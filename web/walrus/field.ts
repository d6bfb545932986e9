import { html, prefersStillness } from "../ui/dom";
import { cutOut } from "./atlas";
import { girlFigure, type Turn, walrusPlace } from "./cast";
import { Painter } from "./painter";
import type { Point, Scene, View } from "./types.gen";

/** How long a turn takes to draw, in milliseconds. */
export const turnTime = 190;

// The sizes of a cell in CSS pixels. A level that would need smaller ones scrolls.
const smallestCell = 26;
const largestCell = 104;
const border = 8;

/** The board: a canvas that fits its room, and marks that lie over its cells. */
export class Field {
  readonly canvas = html("canvas");
  /** Its children are placed with `placeAt`. */
  readonly marks = html("div", { class: "walrus-marks" });
  readonly frame = html(
    "div",
    { class: "walrus-frame", dir: "ltr", tabindex: 0, role: "application" },
    this.canvas,
    this.marks,
  );
  readonly room = html("div", { class: "walrus-room" }, this.frame);
  /** Settles once the pictures are drawn, with whether all of them could be read. */
  readonly ready: Promise<boolean>;
  private painter?: Painter;
  private turn: Turn;
  private began = 0;
  private frameAsked = false;
  private whole = false;
  private cell: Point = { x: 1, y: 1 };
  private corner: Point = { x: 0, y: 0 };

  /** `fitted` is told whether the level is too large to be seen whole at a good size. */
  constructor(
    private readonly scene: Scene,
    view: View,
    signal: AbortSignal,
    private readonly fitted: (tooLarge: boolean) => void,
  ) {
    this.turn = { from: view, to: view, progress: 1, won: false };
    const watcher = new ResizeObserver(() => this.fit());
    watcher.observe(this.room);
    signal.addEventListener("abort", () => watcher.disconnect());
    this.ready = cutOut(scene.pictures, scene.sprites).then((cutouts) => {
      const pen = this.canvas.getContext("2d");
      if (pen) this.painter = new Painter(pen, scene, cutouts);
      this.paint();
      return !cutouts.includes(null);
    });
  }

  show(view: View, won: boolean, glide: boolean): void {
    const gliding = glide && !prefersStillness();
    this.turn = { from: gliding ? this.turn.to : view, to: view, progress: gliding ? 0 : 1, won };
    this.began = performance.now();
    this.paint();
  }

  showWhole(whole: boolean): void {
    this.whole = whole;
    this.fit();
  }

  cellAt({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    return {
      x: Math.floor((clientX - left) / this.cell.x + this.corner.x),
      y: Math.floor((clientY - top) / this.cell.y + this.corner.y),
    };
  }

  /** Where a cell's middle is, as fractions of the frame. */
  fractionsOf({ x, y }: Point): Point {
    return {
      x: ((x + 0.5 - this.corner.x) * this.cell.x) / this.canvas.clientWidth,
      y: ((y + 0.5 - this.corner.y) * this.cell.y) / this.canvas.clientHeight,
    };
  }

  private fit(): void {
    const { scene, room, canvas } = this;
    const [roomWidth, roomHeight] = [room.clientWidth - border, room.clientHeight - border];
    const fitting = Math.min(roomWidth / scene.width, roomHeight / scene.height / scene.cellShape, largestCell);
    const size = this.whole ? fitting : Math.max(fitting, smallestCell);
    const inPixels = (length: number) => Math.max(Math.floor(length * devicePixelRatio), 1);
    const [across, down] = [inPixels(size), inPixels(size * scene.cellShape)];
    canvas.width = Math.min(across * scene.width, inPixels(roomWidth));
    canvas.height = Math.min(down * scene.height, inPixels(roomHeight));
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    this.cell = { x: across / devicePixelRatio, y: down / devicePixelRatio };
    this.fitted(fitting < smallestCell);
    this.paint();
  }

  private paint(): void {
    const { scene, canvas, turn, cell } = this;
    if (turn.progress < 1) turn.progress = Math.min((performance.now() - this.began) / turnTime, 1);
    const [cellWidth, cellHeight] = [Math.round(cell.x * devicePixelRatio), Math.round(cell.y * devicePixelRatio)];
    const focus = girlFigure(turn) ?? walrusPlace(scene, turn);
    this.corner = {
      x: follow(focus.x, canvas.width / cellWidth, scene.width),
      y: follow(focus.y, canvas.height / cellHeight, scene.height),
    };
    this.frame.style.cssText = `--cell-x:${cell.x}px;--cell-y:${cell.y}px;--left:${this.corner.x};--top:${this.corner.y}`;
    this.painter?.paint(turn, { ...this.corner, cellWidth, cellHeight });
    if (turn.progress === 1 || this.frameAsked) return;
    this.frameAsked = true;
    requestAnimationFrame(() => {
      this.frameAsked = false;
      this.paint();
    });
  }
}

/** The first cell to show along an axis, so that the focus is central but nothing beyond the level is seen. */
function follow(focus: number, shown: number, extent: number): number {
  return Math.max(Math.min(focus + 0.5 - shown / 2, extent - shown), 0);
}

/** Makes a mark cover a cell. */
export function placeAt(mark: HTMLElement, { x, y }: Point): HTMLElement {
  mark.style.setProperty("--x", String(x));
  mark.style.setProperty("--y", String(y));
  return mark;
}
