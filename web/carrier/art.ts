// The carrier's pieces, each drawn around 0,0 to fit one cell.
import { type Child, svg } from "../ui/dom";
import { gemArt, paintDrop } from "../ui/gems";
import type { Piece, Point } from "./types.gen";

export const cellSize = 64;
export const directions = ["right", "down", "left", "up"];

/** What it takes to draw a piece. */
export type Look = Pick<Piece, "kind" | "facing" | "gems" | "colours">;

export function centreOf({ x, y }: Point): Point {
  return { x: (x + 0.5) * cellSize, y: (y + 0.5) * cellSize };
}

export function placed(at: Point, ...children: Child[]): SVGGElement {
  const { x, y } = centreOf(at);
  return svg("g", { transform: `translate(${x} ${y})` }, children);
}

export function angleOf(facing: string): number {
  return 90 * directions.indexOf(facing);
}

export function tile(className: string, size = 52, radius = 12, drop = 0): SVGRectElement {
  return svg("rect", { class: className, x: -size / 2, y: drop - size / 2, width: size, height: size, rx: radius });
}

function shifted(x: number, y: number, scale: number, ...children: Child[]): SVGGElement {
  return svg("g", { transform: `translate(${x} ${y}) scale(${scale})` }, children);
}

function glyph(path: string, facing = "right"): SVGPathElement {
  return svg("path", { class: "glyph", d: path, transform: `rotate(${angleOf(facing)})` });
}

function chip(...face: Child[]): Child {
  return [tile("chip-side", 50, 12, 3), tile("chip-face", 50, 12, -1), face];
}

function goalArt(wants: string[]): Child {
  const columns = Math.ceil(Math.sqrt(wants.length));
  const rows = Math.ceil(wants.length / columns);
  const step = 44 / columns;
  const gems = wants.map((gem, i) => {
    const x = ((i % columns) - (columns - 1) / 2) * step;
    return shifted(
      x,
      (Math.floor(i / columns) - (rows - 1) / 2) * step,
      step / 46 + (columns > 1 ? 0.06 : -0.1),
      gemArt(gem),
    );
  });
  return [tile("goal-pit", 56, 12), tile("goal-rim", 54, 11), gems];
}

const faces: Record<string, (look: Look) => Child> = {
  wall: () => [
    tile("wall-side", 62, 8, 1),
    svg("rect", { class: "wall-top", x: -31, y: -31, width: 62, height: 54, rx: 8 }),
    svg("path", { class: "wall-joint", d: "M-31 -4h62M-9 -31v27M11 -4v27" }),
  ],
  launcher: ({ facing }) => [
    svg("circle", { class: "launcher-pad", r: 27 }),
    glyph("M-11 -10l10 10l-10 10M3 -10l10 10l-10 10", facing),
  ],
  spawner: ({ gems: [shown] }) => [
    svg("circle", { class: "spawner-side", r: 27, cy: 2 }),
    svg("circle", { class: "spawner-top", r: 27, cy: -1 }),
    svg("circle", { class: "spawner-well", r: 21, cy: -1 }),
    shown && shifted(0, -2, 0.95, gemArt(shown)),
  ],
  goal: ({ gems }) => goalArt(gems),
  recolour: ({ colours: [from = "", to = ""] }) =>
    chip(
      shifted(-12, -7, 0.62, paintDrop(from)),
      shifted(11, 9, 0.72, paintDrop(to)),
      svg("path", { class: "glyph fine", d: "M1 -16q11 -2 12 6m-4 -2l4 3l3 -4" }),
    ),
  arrow: ({ facing }) => chip(glyph("M-13 0h25M2 -11l11 11l-11 11", facing)),
  plus: () => chip(glyph("M-12 -1h24M0 -13v24")),
  minus: () => chip(glyph("M-12 -1h24")),
  split: ({ gems: [gem = ""] }) => [
    svg("g", { transform: "rotate(45)" }, tile("chip-side", 46, 9), tile("chip-face", 42, 8)),
    shifted(0, -4, 0.72, gemArt(gem)),
    svg("path", { class: "glyph fine", d: "M-6 14l6 6l6 -6" }),
  ],
};

/** The level's own symbols are grey and bolted down; the player's are bright. */
export function pieceArt(look: Look, locked: boolean): SVGGElement {
  const bolted = locked && ["arrow", "plus", "minus"].includes(look.kind);
  const bolts = bolted && svg("path", { class: "bolts", d: "M-18 -19h0M18 -19h0M-18 17h0M18 17h0" });
  return svg("g", { class: `piece piece-${look.kind} ${locked ? "locked" : "own"}` }, faces[look.kind]?.(look), bolts);
}

/** The carrier from above, facing right. */
export function robotArt(): SVGGElement {
  return svg(
    "g",
    { class: "robot" },
    svg("path", { class: "robot-tracks", d: "M-14 -20h24M-14 20h24" }),
    svg("rect", { class: "robot-body", x: -23, y: -19, width: 46, height: 38, rx: 14 }),
    svg("circle", { class: "robot-tray", cx: -5, r: 11 }),
    [-8, 8].map((cy) => [
      svg("circle", { class: "robot-eye", cx: 17, cy, r: 7 }),
      svg("circle", { class: "robot-pupil", cx: 19.5, cy, r: 3.2 }),
    ]),
  );
}
