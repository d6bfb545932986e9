import { type Cell, cellName } from "../play/by-ear";
import { announce, fill, html, prefersStillness, set } from "../ui/dom";
import { t } from "../ui/words";
import { cycleOf, Grid } from "./grid";
import { keepFitted, Sprites } from "./sprites";
import { playSeed } from "./synth";
import type { Frame, Scene, View } from "./types.gen";

/** The game's own screen. It shows a move turn by turn, and stops at each message until that is dismissed. */
export class Screen {
  readonly element: HTMLElement;
  private readonly canvas = html("canvas", { role: "img" });
  private readonly cursor = html("div", { class: "script-explored", hidden: true });
  private readonly card = html("div", { class: "script-message", hidden: true });
  private readonly status = html("p", { class: "script-status", role: "status" });
  private readonly fit: () => void;
  private readonly grid: Grid;
  private readonly sprites: Sprites;
  private waiting: Frame[] = [];
  private cycle: Frame[] = [];
  private timer = 0;
  private whenDone?: () => void;

  constructor(
    private readonly scene: Scene,
    view: View,
    signal: AbortSignal,
  ) {
    const { look } = scene;
    const attributes = { class: "script-screen", tabindex: 0, role: "application", "aria-label": t("The game") };
    this.element = html("div", { ...attributes, "data-keys": true }, this.canvas, this.cursor, this.card);
    if (look.statusLine) this.element.append(this.status);
    this.sprites = new Sprites(look);
    this.grid = new Grid(scene).load(view);
    this.fit = keepFitted(this.canvas, this.element, signal);
    this.draw();
    signal.addEventListener("abort", () => clearTimeout(this.timer));
  }

  get showsMessage(): boolean {
    return !this.card.hidden;
  }

  get busy(): boolean {
    return this.showsMessage || this.waiting.length > 0;
  }

  /** Shows the turns that led to a position, after some messages. */
  run(view: View, messages: string[] = [], whenDone?: () => void): void {
    this.grid.load(view);
    for (const frame of [...view.frames].reverse()) this.grid.apply(frame, "back");
    this.waiting = [...messages.map((message) => ({ changes: [], message })), ...view.frames];
    this.cycle = view.halt && !prefersStillness() ? cycleOf(view.frames) : [];
    this.whenDone = whenDone;
    this.card.hidden = true;
    this.advance();
  }

  /** Skips to the end of the move, or to its next message. */
  hurry(): void {
    this.cycle = [];
    if (this.showsMessage || this.waiting.length === 0) return;
    const next = this.waiting.findIndex((frame) => frame.message);
    for (const frame of this.waiting.splice(0, next < 0 ? this.waiting.length - 1 : next)) {
      this.grid.apply(frame, "forward");
    }
    this.advance();
  }

  dismissMessage(): void {
    this.card.hidden = true;
    this.sound("closemessage");
    this.advance();
  }

  /** Frames the cell that is being explored, if one is. */
  point(at: Cell | undefined): void {
    this.cursor.hidden = !at;
    if (!at) return;
    const { canvas } = this;
    const { x, y, width, height } = this.grid.inView;
    const [across, down] = [canvas.offsetWidth / width, canvas.offsetHeight / height];
    const [left, top] = [canvas.offsetLeft + (at.x - x) * across, canvas.offsetTop + (at.y - y) * down];
    set(this.cursor, { style: `left:${left}px;top:${top}px;width:${across}px;height:${down}px` });
  }

  /** Plays the game's sound for an event, if it has one. */
  sound(event: string): void {
    const seed = this.scene.look.eventSounds[event];
    if (seed) playSeed(seed);
  }

  private advance(): void {
    clearTimeout(this.timer);
    const frame = this.waiting.shift();
    if (frame) this.grid.apply(frame, "forward");
    frame?.sounds?.forEach(playSeed);
    this.draw();
    if (frame?.message) {
      this.showMessage(frame.message);
      return;
    }
    if (this.waiting.length === 0) {
      const { whenDone } = this;
      this.whenDone = undefined;
      this.waiting = [...this.cycle];
      whenDone?.();
    }
    if (this.waiting.length > 0 && !this.showsMessage) {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.advance(), Math.max(this.grid.staging.againInterval * 1000, shortestFrame));
    }
  }

  private showMessage(text: string): void {
    const prompt = matchMedia("(pointer: coarse)").matches ? t("Tap to continue") : t("X to continue");
    fill(this.card, html("p", { dir: "auto" }, text), html("small", {}, prompt)).hidden = false;
    announce(`${text} (${prompt})`);
    this.sound("showmessage");
  }

  private draw(): void {
    const { canvas, grid } = this;
    const { background, text, align, status } = grid.staging;
    const { width, height } = canvas;
    set(this.element, { style: `--ground:${background};--lettering:${text};--align:${align}` });
    this.sprites.draw(canvas, grid.inView, grid.visibleAt, background);
    if (canvas.width !== width || canvas.height !== height) this.fit();
    if (this.status.textContent !== status) fill(this.status, status);
    const { player } = this.grid;
    const where = player ? t("The player is at {cell}.", { cell: cellName(player) }) : t("There is no player.");
    set(this.canvas, {
      "aria-label": `${t("A grid of {width} by {height} cells.", { width: this.scene.width, height: this.scene.height })} ${where}`,
    });
  }
}

/** PuzzleScript takes at most one turn for each refresh of the display, in milliseconds. */
export const shortestFrame = 16;
