import type { Stage } from "../play/game";
import { announce, hasModifier, onKey } from "../ui/dom";
import { figurine } from "../ui/gems";
import { sound } from "../ui/sound";
import { directionName, sentence, t } from "../ui/words";
import { directions, type Look, pieceArt } from "./art";
import { Cursor } from "./cursor";
import { type Grid, pointText, samePoint } from "./grid";
import { colourName, gemName, kindName, pieceName } from "./names";
import { eraser, Palette, type Tool, textOf, toolOf } from "./palette";
import { showPieceMenu } from "./piece-menu";
import { onPress } from "./pointer";
import { readEdit } from "./speech";
import type { Piece, Point, Scene, View } from "./types.gen";

function toolsFor(scene: Scene): Tool[] {
  const firstGem = scene.pieces.find((piece) => piece.kind === "spawner")?.gems.slice(0, 1);
  const tools: Record<string, Tool[]> = {
    arrow: directions.map((facing) =>
      toolOf("arrow", t("Arrow {direction}", { direction: directionName(facing) }), { facing }),
    ),
    plus: [toolOf("plus", t("Plus: grow the gem"))],
    minus: [toolOf("minus", t("Minus: shrink the gem"))],
    split: [toolOf("split", t("Split: send one kind of gem down"), { gems: firstGem })],
  };
  return [...scene.allow.flatMap((kind) => tools[kind] ?? []), eraser];
}

/** The build phase's input: turns taps, drags and keys into moves. */
export class Builder {
  readonly palette: Palette;
  private readonly cursor: Cursor;
  /** The cell that the chosen arrow was last put on. More presses there turn it. */
  private turning?: Point;

  constructor(
    private readonly stage: Stage<Scene, View>,
    private readonly grid: Grid,
    frame: HTMLElement,
  ) {
    this.palette = new Palette(toolsFor(grid.scene), false);
    this.cursor = new Cursor(grid, frame, stage.signal, (at) => pieceName(this.ownAt(at) ?? grid.pieceAt(at)));
    this.cursor.moveTo(grid.launcher?.at ?? this.cursor.at);
    this.listenToPointer();
    this.palette.element.addEventListener("click", () => {
      this.turning = undefined;
    });
    let { program } = stage.play.view;
    stage.play.onChange(() => {
      const change = readEdit(program, stage.play.view.program);
      program = stage.play.view.program;
      if (change) announce(change);
    });
    onKey(stage.signal, (event) => !hasModifier(event) && this.press(event.key));
  }

  private listenToPointer(): void {
    const { grid } = this;
    const ghostOf = (look: Look) => figurine(pieceArt(look, false), 32);
    onPress(grid.element, (press) => {
      const from = grid.cellAt(press);
      const own = this.ownAt(from);
      const tap = () => grid.contains(from) && this.use(from, this.palette.chosen);
      if (!own) return { tap };
      const drop = (event: PointerEvent) => {
        const to = grid.cellAt(event);
        if (samePoint(from, to)) tap();
        else if (grid.contains(to)) this.edit(`move ${pointText(from)} ${pointText(to)}`);
        else this.remove(from);
      };
      return { tap, drop, ghost: ghostOf(own) };
    });
    for (const [tool, control] of this.palette.buttons) {
      const drop = (event: PointerEvent) => {
        this.palette.choose(tool);
        if (grid.contains(grid.cellAt(event))) this.place(grid.cellAt(event), tool);
      };
      if (tool !== eraser) onPress(control, () => ({ drop, ghost: ghostOf(tool) }));
    }
    grid.element.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      this.remove(grid.cellAt(event));
    });
  }

  private press(key: string): boolean {
    if (key === "Enter") this.use(this.cursor.at, this.palette.chosen);
    else if (key === "Delete" || key === "Backspace") this.remove(this.cursor.at);
    else return this.palette.chooseByKey(key);
    return true;
  }

  private ownAt(at: Point): Piece | undefined {
    return this.stage.play.view.program.find((piece) => samePoint(piece.at, at));
  }

  /** A tool used on its own symbol adjusts it: an arrow turns, a split opens, a sign goes. */
  private use(at: Point, tool: Tool): void {
    const own = this.ownAt(at);
    const locked = this.grid.pieceAt(at);
    const isTurning = this.turning !== undefined && samePoint(this.turning, at);
    const isOtherArrow = own?.kind === "arrow" && own.facing !== tool.facing && !isTurning;
    this.turning = at;
    if (locked) this.stage.say(explain(locked));
    else if (tool === eraser) this.remove(at);
    else if (own?.kind !== tool.kind || isOtherArrow) this.place(at, tool);
    else if (own.kind === "split") this.openSplit(at, own);
    else if (own.kind === "arrow")
      this.place(at, { ...own, facing: directions[(directions.indexOf(own.facing) + 1) % 4] ?? "" });
    else this.remove(at);
  }

  private place(at: Point, look: Look): void {
    if (this.edit(`${pointText(at)} ${textOf(look)}`) && look.kind === "split") this.openSplit(at, look);
  }

  private openSplit(at: Point, split: Look): void {
    showPieceMenu(split, (changed) => this.edit(`${pointText(at)} ${textOf(changed)}`));
  }

  private remove(at: Point): void {
    if (this.ownAt(at)) this.edit(`remove ${pointText(at)}`);
  }

  private edit(move: string): boolean {
    const refusal = this.stage.play.do(move);
    if (refusal) this.stage.say(sentence(refusal));
    sound(refusal ? "refuse" : move.startsWith("remove") ? "remove" : "place");
    return !refusal;
  }
}

function explain({ kind, gems, colours }: Piece): string {
  const meanings: Record<string, string> = {
    wall: t("A wall. The carrier must not hit it."),
    launcher: t("The launcher. The carrier starts here."),
    spawner: t("A spawner. An empty carrier picks up its gem."),
    goal: t("A goal. It takes: {gems}.", { gems: gems.map(gemName).join(", ") }),
    recolour: t("This paints {from} gems {to}.", { from: colourName(colours[0]), to: colourName(colours[1]) }),
    split: t("A locked split. It sends every {gem} down.", { gem: gemName(gems[0]) }),
  };
  return meanings[kind] ?? t("This {symbol} is part of the level, and locked.", { symbol: kindName(kind) });
}
