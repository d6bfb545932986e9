// Turns one sprite into pixels. A pixel is four bytes of ImageData.
import { html } from "../ui/dom";
import type { Sprite } from "./types.gen";

export interface Size {
  width: number;
  height: number;
}

/** A sprite as it is drawn, with where its top left lies from that of its cell. */
export interface Picture extends Size {
  x: number;
  y: number;
  pixels: Uint32Array;
}

/** A colour's pixel, which is 0 if it is clear. */
export function pixelOf(colour = ""): number {
  if (!colour.startsWith("#")) return 0;
  const digits = `${colour.length <= 5 ? colour.replace(/\w/g, "$&$&") : colour}ff`;
  const bytes = [1, 3, 5, 7].map((at) => Number.parseInt(digits.slice(at, at + 2), 16));
  return bytes[3] ? (new Uint32Array(Uint8Array.from(bytes).buffer)[0] ?? 0) : 0;
}

/** Lays a pixel over one that is not clear. The alpha is the top byte. */
export function blend(under: number, over: number): number {
  const alpha = over >>> 24;
  if (alpha === 255) return over;
  const mix = (shift: number) => (((over >> shift) & 255) * alpha + ((under >> shift) & 255) * (255 - alpha)) / 255;
  return mix(0) | (mix(8) << 8) | (mix(16) << 16) | (255 << 24);
}

/** A sprite's rows at some scale. Scan lines leave out the lower half of each. */
export function rowsPicture({ colours, rows, x = 0, y = 0 }: Sprite, scale: number, scanline: boolean): Picture {
  const palette = colours.map(pixelOf);
  const width = Math.ceil(Math.max(0, ...rows.map((row) => row.length)) * scale);
  const height = Math.ceil(rows.length * scale);
  const pixels = new Uint32Array(width * height).map((_, i) => {
    const row = Math.floor(i / width) / scale;
    if (scanline && row % 1 >= 0.5) return 0;
    return palette[Number.parseInt(rows[Math.floor(row)]?.[Math.floor((i % width) / scale)] ?? "", 36)] ?? 0;
  });
  return { x: Math.round(x * scale), y: Math.round(y * scale), width, height, pixels };
}

/** A sprite's text, in the middle of a cell. */
export function textPicture({ colours, text = "", scale }: Sprite, { width, height }: Size): Picture {
  const context = html("canvas", { width, height }).getContext("2d");
  if (!context) return { x: 0, y: 0, width, height, pixels: new Uint32Array() };
  context.font = `${height * (scale || 1 / text.length)}px monospace`;
  context.fillStyle = colours[0] ?? "";
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillText(text, width / 2, height / 2);
  return { x: 0, y: 0, width, height, pixels: new Uint32Array(context.getImageData(0, 0, width, height).data.buffer) };
}
