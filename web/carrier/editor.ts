import "./editor.css";
import { cellReading } from "../play/by-ear";
import type { EditorHost } from "../play/game";
import { announce, fill, hasModifier, html, onKey, set } from "../ui/dom";
import { sound } from "../ui/sound";
import { msgid } from "../ui/words";
import { directions } from "./art";
import { Cursor } from "./cursor";
import { Grid, pointText } from "./grid";
import { eraser, Palette, type Tool, textOf, toolOf } from "./palette";
import { showPieceMenu } from "./piece-menu";
import { onPress } from "./pointer";
import { settingsForm } from "./settings";
import type { Point, Sketch } from "./types.gen";

const gems = ["orange triangle"];

const tools = [
  toolOf("wall", msgid("Wall")),
  toolOf("launcher", msgid("Launcher")),
  toolOf("spawner", msgid("Spawner"), { gems }),
  toolOf("goal", msgid("Goal"), { gems }),
  toolOf("arrow", msgid("Locked arrow")),
  toolOf("plus", msgid("Locked plus")),
  toolOf("minus", msgid("Locked minus")),
  toolOf("split", msgid("Locked split"), { gems }),
  toolOf("recolour", msgid("Recolour"), { colours: ["orange", "blue"] }),
  eraser,
];

/** The grid editor: the same board and palette as in play, placing the level's own pieces. */
export class GridEditor {
  private readonly palette = new Palette(tools, true);
  private readonly frame = html("div", { class: "grid-frame" });
  private readonly cursor: Cursor;
  private grid: Grid;

  constructor(private readonly host: EditorHost) {
    const settings = settingsForm(host);
    this.grid = new Grid(this.sketch.scene);
    this.cursor = new Cursor(this.grid, this.frame, host.signal, (at) => this.grid.pieceAt(at)?.text ?? "empty");
    fill(host.root, this.palette.element, html("div", { class: "grid-room" }, this.frame), settings.element);
    let drawn = "";
    host.onChange(() => {
      const { sketch } = this;
      if (JSON.stringify(sketch) === drawn) return;
      drawn = JSON.stringify(sketch);
      this.draw(sketch);
      settings.show(sketch);
    });
    host.onChange(() => this.grid.advise(host.marks()));
    this.listenToPointer();
    onKey(host.signal, (event) => !host.root.hidden && !hasModifier(event) && this.press(event.key));
  }

  private get sketch(): Sketch {
    return this.host.sketch() as Sketch;
  }

  private draw({ scene, flow }: Sketch): void {
    this.grid = new Grid(scene).draw({ program: [], flow, run: null });
    fill(set(this.frame, { style: this.grid.element.style.cssText }), this.grid.element);
    this.cursor.attach(this.grid);
  }

  /** Dragging paints walls, or rubs out. */
  private listenToPointer(): void {
    onPress(this.frame, (press) => {
      const from = this.grid.cellAt(press);
      const tool = this.palette.chosen;
      const tap = () => this.use(from, tool);
      if (tool !== eraser && tool.kind !== "wall") return { tap };
      // The drawing under the finger is about to be replaced.
      this.frame.setPointerCapture(press.pointerId);
      const over = (event: PointerEvent) => {
        for (const at of [from, this.grid.cellAt(event)]) this.put(at, textOf(tool));
      };
      return { tap, over, drop: over };
    });
  }

  private press(key: string): boolean {
    if (key === "Enter") this.use(this.cursor.at, this.palette.chosen);
    else if (key === "Delete" || key === "Backspace") this.put(this.cursor.at, "empty");
    else return this.palette.chooseByKey(key);
    return true;
  }

  /** A tool used on a piece of its own kind adjusts it: it turns, opens its menu, or goes. */
  private use(at: Point, tool: Tool): void {
    const there = this.grid.pieceAt(at);
    const look = there?.kind === tool.kind ? there : tool;
    if (look.gems.length > 0 || look.colours.length > 0) {
      if (this.put(at, textOf(look))) showPieceMenu(look, (changed) => this.put(at, textOf(changed)));
    } else if (look !== there) {
      this.put(at, textOf(look));
    } else if (look.kind === "arrow" || look.kind === "launcher") {
      this.put(at, textOf({ ...look, facing: directions[(directions.indexOf(look.facing) + 1) % 4] ?? "" }));
    } else {
      this.put(at, "empty");
    }
  }

  private put(at: Point, text: string): boolean {
    if (!this.grid.contains(at)) return false;
    if ((this.grid.pieceAt(at)?.text ?? "empty") === text) return true;
    const done = this.host.edit(`put ${pointText(at)} ${text}`);
    sound(done ? "place" : "refuse");
    if (done) announce(cellReading(at, text));
    return done;
  }
}
