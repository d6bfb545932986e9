import type { Area } from "../play/by-ear";
import { html } from "../ui/dom";
import type { Look, Sprite } from "./types.gen";

export const spriteSize = 5;

/** The objects in a cell, bottom first. 0 is nothing. */
export type CellReader = (x: number, y: number) => Iterable<number>;

/** A colour as four bytes of ImageData, or 0 if it is clear. */
function pixelOf(colour = ""): number {
  if (!colour.startsWith("#")) return 0;
  const digits = colour.length === 4 ? colour.replace(/\w/g, "$&$&") : colour;
  const bytes = [1, 3, 5].map((at) => Number.parseInt(digits.slice(at, at + 2), 16));
  return new Uint32Array(Uint8Array.of(...bytes, 255).buffer)[0] ?? 0;
}

function pixelsOf({ colours, rows }: Sprite): number[] {
  const palette = colours.map(pixelOf);
  return Array.from({ length: spriteSize ** 2 }, (_, i) => {
    const digit = rows[Math.floor(i / spriteSize)]?.[i % spriteSize];
    return palette[Number(digit)] ?? 0;
  });
}

/** Draws a game's cells on a canvas, a pixel to a pixel. CSS enlarges the result. */
export class Sprites {
  private readonly pixels: number[][];
  private readonly ground: number;
  /** Scan lines leave the lower half of each pixel dark, which takes two rows. */
  private readonly rowsPerPixel: number;

  constructor(look: Pick<Look, "sprites" | "background" | "scanline">) {
    this.pixels = look.sprites.map(pixelsOf);
    this.ground = pixelOf(look.background) || pixelOf("#000");
    this.rowsPerPixel = look.scanline ? 2 : 1;
  }

  draw(canvas: HTMLCanvasElement, area: Area, cellAt: CellReader): HTMLCanvasElement {
    const size = spriteSize * this.rowsPerPixel;
    const image = new ImageData(area.width * size, area.height * size);
    const target = new Uint32Array(image.data.buffer).fill(this.ground);
    for (let y = 0; y < area.height; y++) {
      for (let x = 0; x < area.width; x++) {
        for (const object of cellAt(area.x + x, area.y + y)) {
          if (object) this.stamp(target, (y * image.width + x) * size, image.width, this.pixels[object] ?? []);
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

  private stamp(target: Uint32Array, corner: number, stride: number, pixels: number[]): void {
    const step = this.rowsPerPixel;
    for (let i = 0; i < pixels.length; i++) {
      const pixel = pixels[i];
      if (!pixel) continue;
      const at = corner + (Math.floor(i / spriteSize) * stride + (i % spriteSize)) * step;
      target[at] = target[at + step - 1] = pixel;
    }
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
