// The board, a cell, the walrus's route and each turn, in words.
import type { Play } from "../engine/play";
import { boardReading, cellName, cellReading } from "../play/by-ear";
import { directionName, listOf, t, tn } from "../ui/words";
import { blockAt } from "./cast";
import { statusOf } from "./panels";
import type { Point, Scene, View } from "./types.gen";
import { sameCell, wait } from "./ways";

const mostTurnsForeseen = 120;

/** A screen reader may pass over a sign, so a block goes by what it does. */
function blockName(scene: Scene, { char, locked }: { char: string; locked: boolean }): string {
  const meaning = (scene.meanings[char] ?? char).replace(/\p{Sentence_Terminal}$/u, "");
  return locked ? t("bolted block ({meaning})", { meaning }) : t("loose block ({meaning})", { meaning });
}

function namer(scene: Scene, view: View): (at: Point) => string[] {
  const things = new Map<string, string[]>();
  const note = ({ x, y }: Point, name: string) => things.set(`${x},${y}`, [...(things.get(`${x},${y}`) ?? []), name]);
  if (view.girl) note(view.girl, t("the girl"));
  note(view.walrus, t("the walrus heading {direction}", { direction: directionName(view.walrus.facing) }));
  for (const block of view.blocks) note(block, blockName(scene, { ...block, locked: false }));
  for (const block of scene.locked) note(block, blockName(scene, { ...block, locked: true }));
  for (const exit of scene.exits) note(exit, view.exitOpen ? t("open exit") : t("shut exit"));
  for (const cell of scene.collide) note(cell, t("barrier"));
  return ({ x, y }) => things.get(`${x},${y}`) ?? [];
}

export function readCell(scene: Scene, view: View, at: Point): string {
  return cellReading(at, listOf(namer(scene, view)(at)) || t("empty"));
}

export function readBoard(scene: Scene, view: View): string {
  return `${boardReading({ x: 0, y: 0, width: scene.width, height: scene.height }, namer(scene, view))} ${scene.wish}`;
}

/** What the walrus will meet if the girl only waits. */
export function readRoute(play: Play<Scene, View>): string {
  const { scene, view: start } = play;
  if (play.won) return statusOf(start, true);
  const placeOf = ({ walrus }: View) => `${walrus.x},${walrus.y},${walrus.facing},${walrus.stringMode}`;
  const passed = new Set([placeOf(start)]);
  const said = [t("If you wait, the walrus goes on from {cell}.", { cell: cellName(start.walrus) })];
  for (const { view, won } of play.foresee(Array(mostTurnsForeseen).fill(wait))) {
    const { walrus } = view;
    const ending = { cell: cellName(walrus) };
    const turns = view.turns - start.turns;
    if (won) said.push(tn("It is home in {n} turn, at {cell}.", "It is home in {n} turns, at {cell}.", turns, ending));
    else if (walrus.held) said.push(t("It stops at {cell}.", ending), walrus.why);
    else if (passed.has(placeOf(view))) said.push(t("At {cell} it joins the route that it has already taken.", ending));
    if (won || walrus.held || passed.has(placeOf(view))) return said.join(" ");
    passed.add(placeOf(view));
    const block = blockAt(scene, view, walrus);
    if (block) said.push(cellReading(walrus, blockName(scene, block)));
    else if (scene.exits.some((exit) => sameCell(exit, walrus))) said.push(cellReading(walrus, t("shut exit")));
  }
  return [...said, t("The route goes on.")].join(" ");
}

/** The position, with what has changed since the last that was told. */
export function readTurn(scene: Scene, view: View, won: boolean, last = view): string {
  const { girl, walrus, stack, display, exitOpen } = view;
  const moved = view.blocks.filter((block, i) => !sameCell(block, last.blocks[i] ?? block));
  return [
    girl && t("Girl at {cell}.", { cell: cellName(girl) }),
    ...moved.map((block) => cellReading(block, blockName(scene, { ...block, locked: false }))),
    t("Walrus at {cell}.", { cell: cellName(walrus) }),
    statusOf(view, won),
    stack.length > 0 && t("It holds {numbers}.", { numbers: stack.slice(-8).join(", ") }),
    display !== last.display && t("The display reads: {text}", { text: display.slice(-40) }),
    exitOpen && t("The exit is open."),
  ]
    .filter(Boolean)
    .join(" ");
}
