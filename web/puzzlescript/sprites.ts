import type { Area } from "../play/by-ear";
import { html } from "../ui/dom";
import { blend, type Picture, pixelOf, rowsPicture, type Size, textPicture } from "./pixels";
import type { Look } from "./types.gen";

/** The objects in a cell, bottom first. 0 is nothing. */
export type CellReader = (x: number, y: number) => Iterable<number>;

type Art = Pick<Look, "sprites" | "background" | "scanline" | "cellWidth" | "cellHeight" | "groups">;

/** The pixels that a cell needs for text to be read, and the most along a canvas that every browser allows. */
const legibleCell = 48;
const longestSide = 4096;

/** The cells of an area, in an order such as ">v": the way along a line, then the way from line to line. */
function* inOrder({ width, height }: Size, order: string): Generator<[number, number]> {
  const byRows = /^[<>]/.test(order);
  for (let i = 0; i < width * height; i++) {
    const [x, y] = byRows ? [i % width, Math.floor(i / width)] : [Math.floor(i / height), i % height];
    yield [order.includes("<") ? width - 1 - x : x, order.includes("^") ? height - 1 - y : y];
  }
}

function stamp(target: Uint32Array, bounds: Size, picture: Picture, cellX: number, cellY: number): void {
  const [left, top] = [cellX + picture.x, cellY + picture.y];
  const [right, bottom] = [Math.min(left + picture.width, bounds.width), Math.min(top + picture.height, bounds.height)];
  for (let y = Math.max(top, 0); y < bottom; y++) {
    for (let x = Math.max(left, 0); x < right; x++) {
      const pixel = picture.pixels[(y - top) * picture.width + x - left];
      if (pixel) target[y * bounds.width + x] = blend(target[y * bounds.width + x] ?? 0, pixel);
    }
  }
}

/** Draws a game's cells on a canvas, with as few pixels as they need. CSS enlarges the result. */
export class Sprites {
  /** Each object's picture, by the width of a cell. */
  private readonly pictures = new Map<number, Picture[]>();
  /** The canvas's pixels to one of a sprite's. */
  private readonly zoom: number;

  constructor(private readonly look: Art) {
    const forText = look.sprites.some((sprite) => sprite.text) ? Math.ceil(legibleCell / look.cellHeight) : 1;
    this.zoom = look.scanline ? 2 * Math.ceil(forText / 2) : forText;
  }

  draw(canvas: HTMLCanvasElement, area: Area, cellAt: CellReader, ground = this.look.background): HTMLCanvasElement {
    const cell = this.cellFor(area);
    const pictures = this.picturesFor(cell);
    const image = new ImageData(area.width * cell.width, area.height * cell.height);
    const target = new Uint32Array(image.data.buffer).fill(blend(0, pixelOf(ground)));
    const groups = [{ first: 1, order: ">v" }, ...(this.look.groups ?? [])];
    for (const [i, { first, order }] of groups.entries()) {
      const end = groups[i + 1]?.first ?? pictures.length;
      for (const [x, y] of inOrder(area, order)) {
        for (const object of cellAt(area.x + x, area.y + y)) {
          const picture = object >= first && object < end && pictures[object];
          if (picture) stamp(target, image, picture, x * cell.width, y * cell.height);
        }
      }
    }
    if (canvas.width !== image.width) canvas.width = image.width;
    if (canvas.height !== image.height) canvas.height = image.height;
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    return canvas;
  }

  /** A picture that scales to fit its box. */
  still(area: Area, cellAt: CellReader): HTMLCanvasElement {
    return this.draw(html("canvas", { class: "script-still" }), area, cellAt);
  }

  private cellFor(area: Size): Size {
    const { cellWidth, cellHeight } = this.look;
    const most = longestSide / Math.max(area.width * cellWidth, area.height * cellHeight);
    const scale = Math.min(this.zoom, Math.floor(most) || most);
    return { width: Math.max(Math.floor(cellWidth * scale), 1), height: Math.max(Math.floor(cellHeight * scale), 1) };
  }

  private picturesFor(cell: Size): Picture[] {
    const { sprites, cellWidth, scanline } = this.look;
    const pictures =
      this.pictures.get(cell.width) ??
      sprites.map((sprite) =>
        sprite.text ? textPicture(sprite, cell) : rowsPicture(sprite, cell.width / cellWidth, scanline),
      );
    this.pictures.set(cell.width, pictures);
    return pictures;
  }
}

/**
 * Keeps a canvas as large as fits its room, at a whole number of the screen's pixels to each of its own.
 * Returns what to call when the canvas changes size.
 */
export function keepFitted(canvas: HTMLCanvasElement, room: HTMLElement, signal: AbortSignal): () => void {
  const fit = () => {
    const most = Math.min(room.clientWidth / canvas.width, room.clientHeight / canvas.height) * devicePixelRatio;
    const scale = (Math.floor(most) || most) / devicePixelRatio;
    canvas.style.width = `${canvas.width * scale}px`;
    canvas.style.height = `${canvas.height * scale}px`;
  };
  const watcher = new ResizeObserver(fit);
  watcher.observe(room);
  signal.addEventListener("abort", () => watcher.disconnect());
  return fit;
}
