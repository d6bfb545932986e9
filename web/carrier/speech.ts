// The board, the route, each step and each change of the program, in words.
import { boardReading, cellName, cellReading } from "../play/by-ear";
import { directionName, t } from "../ui/words";
import { samePoint } from "./grid";
import { gemName, pieceName } from "./names";
import type { FlowLine, Piece, Point, RunView, Scene, View } from "./types.gen";

function pieceAt(scene: Scene, program: Piece[], at: Point): Piece | undefined {
  return [...program, ...scene.pieces].find((piece) => samePoint(piece.at, at));
}

export function readBoard(scene: Scene, { program }: View): string {
  const names = new Map(scene.pieces.map((piece) => [`${piece.at.x},${piece.at.y}`, pieceName(piece)]));
  for (const piece of program)
    names.set(`${piece.at.x},${piece.at.y}`, t("your {symbol}", { symbol: pieceName(piece) }));
  return boardReading({ x: 0, y: 0, width: scene.width, height: scene.height }, ({ x, y }) =>
    [names.get(`${x},${y}`) ?? []].flat(),
  );
}

function directionOf({ from, to }: FlowLine): string {
  if (from.y === to.y) return directionName(to.x > from.x ? "right" : "left");
  return directionName(to.y > from.y ? "down" : "up");
}

/** The dotted line: all that it crosses, and how each of its paths ends. */
export function readRoute(scene: Scene, { program, flow }: View): string {
  const goesOn = (line?: FlowLine, next?: FlowLine) =>
    line && next && !line.blocked && line.branch === next.branch && samePoint(line.to, next.from);
  return flow
    .flatMap((line, i) => {
      const piece = pieceAt(scene, program, line.to);
      const start = { cell: cellName(line.from), direction: directionOf(line) };
      const said: string[] = [];
      if (i === 0) said.push(t("The route starts at {cell}, and goes {direction}.", start));
      else if (!goesOn(flow[i - 1], line)) said.push(t("The split at {cell} sends its gem {direction}.", start));
      if (line.blocked && piece) said.push(t("It hits a wall at {cell}.", { cell: cellName(line.to) }));
      else if (line.blocked) said.push(t("It leaves the board at {cell}.", start));
      else if (piece) said.push(cellReading(line.to, pieceName(piece)));
      if (!line.blocked && !goesOn(line, flow[i + 1]))
        said.push(t("At {cell} it joins the route that it has already taken.", { cell: cellName(line.to) }));
      return said;
    })
    .join(" ");
}

/** What a step did, or "" if the carrier only went on. */
export function stepEvent(scene: Scene, { program }: View, last: RunView | null, run: RunView): string {
  const piece = pieceAt(scene, program, run.at);
  const facing = last?.facing ?? scene.pieces.find(({ kind }) => kind === "launcher")?.facing;
  const gem = { gem: gemName(run.gem) };
  if (run.delivered > (last?.delivered ?? 0))
    return `${t("Delivered {done} of {total}", { done: run.delivered, total: scene.need })}.`;
  if (run.gem !== (last?.gem ?? "")) return last?.gem ? t("The gem is now: {gem}.", gem) : t("Picked up: {gem}.", gem);
  if (run.facing !== facing) return t("Now heading {direction}.", { direction: directionName(run.facing) });
  if (piece?.kind === "goal" && run.gem) return t("It does not take the {gem}.", gem);
  if (!piece) return "";
  return run.gem ? t("Still carrying: {gem}.", gem) : t("Still carrying nothing.");
}

export function stepPlace(scene: Scene, { program }: View, run: RunView): string {
  return cellReading(run.at, pieceName(pieceAt(scene, program, run.at)));
}

/** What has changed in the program, by whatever means. */
export function readEdit(before: Piece[], after: Piece[]): string {
  const isIn = (program: Piece[], { at, text }: Piece) => program.some((p) => samePoint(p.at, at) && p.text === text);
  const named = (piece: Piece) => ({ symbol: pieceName(piece), cell: cellName(piece.at) });
  const removed = before.filter(({ at }) => !after.some((piece) => samePoint(piece.at, at)));
  return [
    ...removed.map((piece) => t("Removed: {symbol}, at {cell}.", named(piece))),
    ...after.filter((piece) => !isIn(before, piece)).map((piece) => t("Placed: {symbol}, at {cell}.", named(piece))),
  ].join(" ");
}
