import { Sprites } from "./sprites";
import type { Sprite } from "./types.gen";

const sprite = (name: string, colours: string, rows: string): Sprite => ({
  name,
  colours: colours.split(" "),
  rows: rows.split(" "),
});

/** Each is named for its character in the drawing. */
const sprites = [
  sprite(" ", "", ""),
  sprite("[", "#8fb2ff", "..00. ..0.. ..0.. ..0.. ..00."),
  sprite("]", "#8fb2ff", ".00.. ..0.. ..0.. ..0.. .00.."),
  sprite("|", "#8fb2ff", "..0.. ..0.. ..0.. ..0.. ..0.."),
  sprite(">", "#ffc93c", ".0... ..0.. ...0. ..0.. .0..."),
  sprite("-", "#f6f1e4", "..0.. ...0. 00000 ...0. ..0.."),
  sprite("P", "#f2c14e #f6d7b0 #5b8def", ".000. 00000 .111. 22222 .2.2."),
  sprite("o", "#ff7aa8 #a9e36b #d4703a", ".0.0. ..1.. 22222 .222. .222."),
  sprite("#", "#1d4a2f #2b6140", "01001 10010 00100 01001 10010"),
  sprite(".", "#3f7d4e #478a57", "00000 00010 00000 01000 00000"),
];

/** A rule, over the garden that it rules. */
const drawing = [
  "",
  " [>P|o]-[>P|>o]",
  "",
  "################",
  "#....#.....o...#",
  "#..Po....#.....#",
  "#.......o#..##.#",
  "#.##...........#",
  "################",
];

export function emblem(): Element {
  const objectOf = (char = " ") => sprites.findIndex(({ name }) => name === char);
  const gardenTop = 3;
  return new Sprites({ sprites, background: "#23254a", scanline: false, cellWidth: 5, cellHeight: 5 }).still(
    { x: 0, y: 0, width: 16, height: drawing.length },
    (x, y) => [objectOf(y < gardenTop ? " " : "."), objectOf(drawing[y]?.[x])],
  );
}
