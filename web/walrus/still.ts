// Pictures that never move: a level's on its card, and the game's on the home screen.
import { call } from "../engine/engine";
import type { LevelMark } from "../engine/types.gen";
import { marked } from "../play/marks";
import { html } from "../ui/dom";
import { cutOut } from "./atlas";
import { Painter } from "./painter";
import { lockedTile, movableTile, tiles } from "./sheet";
import type { Scene, View } from "./types.gen";

export function picture(scene: Scene, view: View, marks: LevelMark[] = []): Element {
  const longestSide = 480;
  const cellWidth = Math.ceil(longestSide / Math.max(scene.width, scene.height * scene.cellShape));
  const cellHeight = Math.ceil(cellWidth * scene.cellShape);
  const canvas = html("canvas", { width: scene.width * cellWidth, height: scene.height * cellHeight });
  void cutOut(scene.pictures, scene.sprites).then((cutouts) => {
    const pen = canvas.getContext("2d");
    const turn = { from: view, to: view, progress: 1, won: false };
    if (pen) new Painter(pen, scene, cutouts).paint(turn, { x: 0, y: 0, cellWidth, cellHeight });
  });
  return marked(canvas, scene.width, scene.height, marks);
}

const [snow, ice, pine, drift, puffin, shore] = [201, 202, 204, 217, 222, 225];

/** Each cell's tiles, from the ground up. */
const poster = [
  [[snow, pine], [drift, tiles.girlPushing], [snow, movableTile("7")], [drift], [snow, puffin]],
  [[ice, lockedTile("6")], [ice, tiles.walrus], [ice], [ice, movableTile("*")], [ice, tiles.openExit]],
  [[shore], [shore], [shore], [shore], [shore]],
];

export function emblem(): Element {
  const [cell, columns] = [128, 16];
  const canvas = html("canvas", { width: 640, height: 360 });
  const sheet = html("img", { src: builtInSheet() });
  sheet.addEventListener("load", () => {
    const pen = canvas.getContext("2d");
    const size = sheet.width / columns;
    for (const [y, row] of poster.entries()) {
      for (const [x, ids] of row.entries()) {
        for (const id of ids) {
          const [left, top] = [(id % columns) * size, Math.floor(id / columns) * size];
          pen?.drawImage(sheet, left, top, size, size, x * cell, y * cell, cell, cell);
        }
      }
    }
  });
  return canvas;
}

/** The engine draws a map that has no files beside it from its own sheet. */
function builtInSheet(): string {
  const path = "starter.tmx";
  const loaded = call("load", { path, files: { [path]: "" }, text: call("starter", "walrus") });
  call("close", loaded.level);
  return (loaded.scene as Scene).pictures[0]?.url ?? "";
}
