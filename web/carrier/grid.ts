import type { LevelMark } from "../engine/types.gen";
import { cellMarks } from "../play/marks";
import { fill, set, svg } from "../ui/dom";
import { gemArt } from "../ui/gems";
import { angleOf, cellSize, centreOf, pieceArt, placed, robotArt, tile } from "./art";
import { pieceName } from "./names";
import type { FlowLine, Piece, Point, RunView, Scene, View } from "./types.gen";

const margin = 14;

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function pointText({ x, y }: Point): string {
  return `${x},${y}`;
}

/** Letters tell spawners apart, and numbers goals, where there is more than one. */
export function tagOf(scene: Scene, piece: Piece): string {
  const kin = scene.pieces.filter((other) => other.kind === piece.kind);
  if (kin.length < 2) return "";
  if (piece.kind === "goal") return String(kin.indexOf(piece) + 1);
  return piece.kind === "spawner" ? String.fromCharCode(65 + kin.indexOf(piece)) : "";
}

/** The drawing of a board. It knows nothing of input. */
export class Grid {
  readonly element: SVGSVGElement;
  /** For cursors, hints and sparks, above all else. */
  readonly marks = svg("g");
  private readonly advice = svg("g");
  private readonly flow = svg("g");
  private readonly spawners = svg("g");
  private readonly program = svg("g");
  private readonly body = svg("g", { class: "carrier-body" }, robotArt());
  private readonly cargo = svg("g", { class: "carrier-cargo" });
  private readonly carrier = svg("g", { class: "carrier" }, this.body, this.cargo);
  private angle = 0;
  private shown?: Set<string>;

  constructor(readonly scene: Scene) {
    const [width, height] = [scene.width * cellSize + 2 * margin, scene.height * cellSize + 2 * margin];
    const floor = Array.from({ length: scene.width * scene.height }, (_, i) => {
      const at = { x: i % scene.width, y: Math.floor(i / scene.width) };
      return placed(at, tile((at.x + at.y) % 2 ? "floor odd" : "floor", 60, 9));
    });
    this.element = svg(
      "svg",
      {
        class: "grid",
        viewBox: `${-margin} ${-margin} ${width} ${height}`,
        style: `--shape:${width / height};--widest:${width * 1.9}px`,
      },
      svg("rect", { class: "ground", x: -margin, y: -margin, width, height, rx: 20 }),
      floor,
      this.flow,
      scene.pieces.filter((piece) => piece.kind !== "spawner").map((piece) => this.lockedPiece(piece, piece.gems)),
      this.spawners,
      this.program,
      this.carrier,
      this.advice,
      this.marks,
    );
  }

  /** Draws a position outright. */
  draw(view: View): this {
    fill(
      this.flow,
      flowPath(view.flow, true),
      flowPath(view.flow, false),
      view.flow.filter((line) => line.blocked).map(flowEnd),
    );
    const keyOf = (piece: Piece) => `${pointText(piece.at)} ${piece.text}`;
    const pieces = view.program.map((piece) => {
      const fresh = this.shown?.has(keyOf(piece)) === false;
      return placed(piece.at, set(pieceArt(piece, false), { "data-fresh": fresh, "data-at": pointText(piece.at) }));
    });
    fill(this.program, pieces);
    this.shown = new Set(view.program.map(keyOf));
    this.slide(view.run, 0);
    this.arrive(view.run);
    return this;
  }

  /** Draws what an explanation or a suggested fix marks. */
  advise(marks: LevelMark[] = []): this {
    fill(this.advice, cellMarks(marks, cellSize));
    return this;
  }

  /** Sets the carrier gliding to its cell; with no run, that is the launcher. */
  slide(run: RunView | null, milliseconds: number): void {
    const { x, y } = centreOf(run?.at ?? this.launcher?.at ?? { x: 0, y: 0 });
    const from = this.carrier.style.translate.split(" ").map(Number.parseFloat);
    // A carrier that hits a wall or the edge stops at it, not in it.
    const reach = run?.error && !this.isOpen(run.at) ? 0.3 : 1;
    const towards = (start: number | undefined, end: number) => (start ?? end) * (1 - reach) + end * reach;
    this.carrier.style.transitionDuration = `${milliseconds}ms`;
    this.carrier.style.translate = reach === 1 ? `${x}px ${y}px` : `${towards(from[0], x)}px ${towards(from[1], y)}px`;
    set(this.carrier, { "data-crashed": false, visibility: this.launcher ? undefined : "hidden" });
  }

  /** Shows what the carrier's cell did to it. */
  arrive(run: RunView | null): void {
    const turn = (((angleOf(run?.facing ?? this.launcher?.facing ?? "right") - this.angle) % 360) + 540) % 360;
    this.angle += turn - 180;
    this.body.style.rotate = `${this.angle}deg`;
    set(this.carrier, { "data-crashed": Boolean(run?.error) });
    if ((run?.gem ?? "") !== this.cargo.dataset.gem) {
      this.cargo.dataset.gem = run?.gem ?? "";
      fill(this.cargo, run?.gem && svg("g", { "data-fresh": true }, gemArt(run.gem)));
    }
    const spawners = this.scene.pieces.filter((piece) => piece.kind === "spawner");
    // A spawner shows its next gem only once the last one is delivered.
    const shown = (piece: Piece, i: number) =>
      run?.gem && run.origin === i ? [] : piece.gems.slice(run?.taken[i] ?? 0);
    fill(
      this.spawners,
      spawners.map((piece, i) => this.lockedPiece(piece, shown(piece, i))),
    );
  }

  /** A ring that spreads from a cell and fades. */
  spark(at: Point): void {
    const ring = placed(at, svg("circle", { class: "spark", r: 30 }));
    this.marks.append(ring);
    setTimeout(() => ring.remove(), 600);
  }

  /** The cell under a pointer, which may be off the board. */
  cellAt({ clientX, clientY }: MouseEvent): Point {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.element.getScreenCTM()?.inverse());
    return { x: Math.floor(x / cellSize), y: Math.floor(y / cellSize) };
  }

  contains({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x < this.scene.width && y < this.scene.height;
  }

  pieceAt(at: Point): Piece | undefined {
    return this.scene.pieces.find((piece) => samePoint(piece.at, at));
  }

  private isOpen(at: Point): boolean {
    return this.contains(at) && this.pieceAt(at)?.kind !== "wall";
  }

  get launcher(): Piece | undefined {
    return this.scene.pieces.find((piece) => piece.kind === "launcher");
  }

  private lockedPiece(piece: Piece, gems: string[]): SVGGElement {
    const tag = tagOf(this.scene, piece);
    const badge =
      tag &&
      svg("g", { class: "tag", transform: "translate(-22 -22)" }, svg("circle", { r: 9 }), svg("text", { y: 4 }, tag));
    return placed(piece.at, svg("title", {}, pieceName(piece)), pieceArt({ ...piece, gems }, true), badge);
  }
}

function endOf(line: FlowLine): Point {
  const [from, to] = [centreOf(line.from), centreOf(line.to)];
  return line.blocked ? { x: from.x + (to.x - from.x) * 0.42, y: from.y + (to.y - from.y) * 0.42 } : to;
}

function flowPath(lines: FlowLine[], branch: boolean): SVGGElement {
  const steps = lines
    .filter((line) => line.branch === branch)
    .map((line) => `M${pointText(centreOf(line.from))}L${pointText(endOf(line))}`);
  const d = steps.join("");
  return svg(
    "g",
    { class: branch ? "flow branch" : "flow" },
    svg("path", { class: "flow-glow", d }),
    svg("path", { class: "flow-dashes", d }),
  );
}

function flowEnd(line: FlowLine): SVGPathElement {
  const { x, y } = endOf(line);
  return svg("path", { class: "flow-end", d: `M${x - 4} ${y - 4}l8 8m0 -8l-8 8` });
}
