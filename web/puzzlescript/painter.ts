import { arrowSteps, type Cell, cellReading } from "../play/by-ear";
import type { EditorHost } from "../play/game";
import { marksOver } from "../play/marks";
import { button } from "../ui/controls";
import { announce, fill, html, set } from "../ui/dom";
import { t } from "../ui/words";
import { keepFitted, Sprites } from "./sprites";
import type { Sketch, SketchedLevel } from "./types.gen";

/** In milliseconds. Reading a long game at every keystroke would slow the typing. */
const pauseBeforeRedraw = 120;

/** Paints one level at a time with the characters of the legend. A stroke is one change to the text. */
export class Painter {
  private readonly canvas = html("canvas");
  private readonly marks = html("div");
  private readonly cursorMark = html("div", { class: "script-cursor" });
  private readonly sheet = html(
    "div",
    {
      class: "script-sheet",
      tabindex: 0,
      role: "application",
      "aria-label": t("The level. Arrows choose a cell, and Space paints it."),
    },
    this.canvas,
    this.marks,
    this.cursorMark,
  );
  private readonly room = html("div", { class: "script-screen" }, this.sheet);
  private readonly picker = html("select", { "aria-label": t("Level") });
  private readonly palette = html("div", {
    class: "script-palette",
    role: "group",
    "aria-label": t("What to paint with"),
  });
  private readonly fit: () => void;
  private sketch: Sketch;
  private sprites: Sprites;
  /** The number of the level that is drawn. */
  private shown = 0;
  private brush = "";
  private cursor: Cell = { x: 0, y: 0 };
  /** The cells of the stroke that is being made, as "x,y". */
  private stroke?: Set<string>;

  constructor(private readonly host: EditorHost) {
    const copy = button(t("Add a level"), () => this.addLevel(), { icon: "add", kind: "compact" });
    fill(host.root, html("div", { class: "script-tools" }, this.picker, copy, this.sizer()), this.room, this.palette);
    this.fit = keepFitted(this.canvas, this.room, host.signal);
    this.sketch = host.sketch() as Sketch;
    this.sprites = new Sprites(this.sketch.look);
    this.show();
    this.choose(host.level());
    this.picker.addEventListener("change", () => this.choose(this.picker.selectedIndex + 1));
    this.listenToPointer();
    this.sheet.addEventListener("keydown", (event) => this.onKey(event));
    let timer = 0;
    host.onChange(() => {
      if (host.level() === this.shown) this.drawMarks();
      else this.turnTo(host.level());
      clearTimeout(timer);
      timer = setTimeout(() => host.signal.aborted || this.read(), pauseBeforeRedraw);
    });
  }

  private get level(): SketchedLevel | undefined {
    return this.sketch.levels[this.host.level() - 1];
  }

  private get rows(): string[][] {
    return this.level?.rows.map((row) => [...row]) ?? [];
  }

  private read(): void {
    const sketch = this.host.sketch() as Sketch;
    if (JSON.stringify(sketch) === JSON.stringify(this.sketch)) return;
    this.sketch = sketch;
    this.sprites = new Sprites(sketch.look);
    if (!this.level && sketch.levels.length > 0) {
      // The text is being typed in, and must not scroll.
      this.shown = sketch.levels.length;
      this.host.chooseLevel(this.shown);
    }
    this.show();
  }

  private choose(number: number): void {
    this.host.chooseLevel(number);
    if (number !== this.shown) this.turnTo(number);
  }

  private turnTo(number: number): void {
    const line = this.sketch.levels[number - 1]?.line;
    if (line) this.host.scrollText(line);
    this.shown = number;
    this.picker.selectedIndex = number - 1;
    this.draw();
  }

  private edit(verb: string, ...rest: string[]): boolean {
    const done = this.host.edit([verb, this.host.level(), ...rest].join(" "));
    this.read();
    this.draw();
    return done;
  }

  private addLevel(): void {
    if (this.edit("copy")) this.choose(this.host.level() + 1);
  }

  private sizer(): HTMLElement {
    const side = html(
      "select",
      { "aria-label": t("Side to grow or shrink") },
      ["right", "bottom", "left", "top"].map((name) => html("option", {}, name)),
    );
    const grow = button(t("Grow"), () => this.edit("grow", side.value));
    const shrink = button(t("Shrink"), () => this.edit("shrink", side.value));
    return html("div", {}, grow, shrink, side);
  }

  private show(): void {
    const { glyphs, levels, look } = this.sketch;
    this.room.style.setProperty("--ground", look.background);
    fill(
      this.picker,
      levels.map((_, i) =>
        html("option", { selected: i + 1 === this.host.level() }, t("Level {number}", { number: i + 1 })),
      ),
    );
    const choices = glyphs.map(({ char }) => {
      const name = `${char}: ${this.nameOf(char)}`;
      const picture = this.sprites.still({ x: 0, y: 0, width: 1, height: 1 }, () => this.objectsOf(char));
      const choice = html(
        "button",
        { type: "button", title: name, "aria-label": name, "data-char": char },
        picture,
        char,
      );
      choice.addEventListener("click", () => this.pick(char));
      return choice;
    });
    fill(this.palette, choices);
    this.pick(this.glyph(this.brush) ? this.brush : (glyphs[1] ?? glyphs[0])?.char);
    this.draw();
  }

  private glyph(char = ""): Sketch["glyphs"][number] | undefined {
    const fold = (text: string) => (this.sketch.caseSensitive ? text : text.toLowerCase());
    return this.sketch.glyphs.find((glyph) => fold(glyph.char) === fold(char));
  }

  private nameOf(char = ""): string {
    const { sprites } = this.sketch.look;
    return (
      this.glyph(char)
        ?.objects.map((object) => sprites[object]?.name)
        .join(" and ") ?? char
    );
  }

  private objectsOf(char?: string): number[] {
    const glyph = this.glyph(char);
    return glyph ? [this.level?.background ?? 0, ...glyph.objects] : [];
  }

  private pick(char?: string): void {
    this.brush = this.glyph(char)?.char ?? this.brush;
    for (const choice of this.palette.querySelectorAll("button"))
      set(choice, { "aria-pressed": choice.dataset.char === this.brush });
  }

  private draw(): void {
    const { rows } = this;
    const [width, height] = [rows[0]?.length ?? 0, rows.length];
    this.sheet.hidden = height === 0;
    if (height === 0) return;
    const objects = new Map([this.brush, ...new Set(rows.flat())].map((char) => [char, this.objectsOf(char)]));
    const charAt = (x: number, y: number) => (this.stroke?.has(`${x},${y}`) ? this.brush : (rows[y]?.[x] ?? ""));
    this.sprites.draw(this.canvas, { x: 0, y: 0, width, height }, (x, y) => objects.get(charAt(x, y)) ?? []);
    this.fit();
    this.drawMarks();
    this.point(this.cursor);
  }

  private drawMarks(): void {
    const { rows } = this;
    fill(this.marks, rows[0] && marksOver(this.canvas, rows[0].length, rows.length, this.host.marks()));
  }

  /** Moves the cursor to a cell, or to the nearest one. */
  private point({ x, y }: Cell): void {
    const [width, height] = [this.rows[0]?.length ?? 1, this.rows.length];
    this.cursor = { x: Math.max(Math.min(x, width - 1), 0), y: Math.max(Math.min(y, height - 1), 0) };
    set(this.cursorMark, { style: `--x:${this.cursor.x};--y:${this.cursor.y};--across:${width};--down:${height}` });
  }

  private pointAt({ clientX, clientY }: MouseEvent): void {
    const box = this.canvas.getBoundingClientRect();
    const x = ((clientX - box.x) / box.width) * (this.rows[0]?.length ?? 1);
    this.point({ x: Math.floor(x), y: Math.floor(((clientY - box.y) / box.height) * this.rows.length) });
  }

  /** A drag paints every cell on its way, however fast it is. The other button picks up a cell's character. */
  private listenToPointer(): void {
    const { sheet } = this;
    const extend = (from: Cell) => {
      const to = this.cursor;
      const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
      const along = (start: number, end: number, step: number) => Math.round(start + ((end - start) * step) / steps);
      for (let step = 0; step <= steps; step++)
        this.stroke?.add(`${along(from.x, to.x, step)},${along(from.y, to.y, step)}`);
      this.draw();
    };
    sheet.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      sheet.setPointerCapture(event.pointerId);
      this.stroke = new Set();
      this.pointAt(event);
      extend(this.cursor);
    });
    sheet.addEventListener("pointermove", (event) => {
      const from = this.cursor;
      this.pointAt(event);
      if (this.stroke && (from.x !== this.cursor.x || from.y !== this.cursor.y)) extend(from);
    });
    sheet.addEventListener("lostpointercapture", () => {
      const cells = [...(this.stroke ?? [])];
      this.stroke = undefined;
      if (cells.length > 0) this.edit("paint", this.brush, cells.join(" "));
    });
    sheet.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      if (!this.stroke) this.pick(this.rows[this.cursor.y]?.[this.cursor.x]);
    });
  }

  private onKey(event: KeyboardEvent): void {
    const { x: dx, y: dy } = arrowSteps[event.key] ?? { x: 0, y: 0 };
    if (dx === 0 && dy === 0 && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    this.point({ x: this.cursor.x + dx, y: this.cursor.y + dy });
    const { x, y } = this.cursor;
    if (dx === 0 && dy === 0) this.edit("paint", this.brush, `${x},${y}`);
    announce(cellReading(this.cursor, this.nameOf(this.rows[y]?.[x])));
  }
}
