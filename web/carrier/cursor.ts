import { arrowSteps, cellReading } from "../play/by-ear";
import { announce, hasModifier, onKey, set, svg } from "../ui/dom";
import { t } from "../ui/words";
import { centreOf, tile } from "./art";
import type { Grid } from "./grid";
import type { Point } from "./types.gen";

/** The cell that the keyboard acts on. It also follows the mouse. */
export class Cursor {
  at: Point = { x: 0, y: 0 };
  private readonly mark = svg("g", { class: "cursor" }, tile("", 62, 11));

  /** `frame` is the element that holds the grid and takes the focus. */
  constructor(
    private grid: Grid,
    frame: HTMLElement,
    signal: AbortSignal,
    describe: (at: Point) => string,
  ) {
    set(frame, {
      tabindex: 0,
      "data-keys": true,
      role: "application",
      "aria-label": t("Board. Arrow keys move, Enter places, Delete removes."),
    });
    this.attach(grid);
    frame.addEventListener("pointermove", (event) => this.moveTo(this.grid.cellAt(event)));
    frame.addEventListener("pointerdown", (event) => this.moveTo(this.grid.cellAt(event)));
    onKey(signal, (event) => {
      const step = arrowSteps[event.key];
      if (!step || hasModifier(event)) return false;
      frame.focus();
      const to = { x: this.at.x + step.x, y: this.at.y + step.y };
      if (!this.grid.contains(to)) announce(t("That is the edge."));
      this.moveTo(to);
      announce(cellReading(this.at, describe(this.at)));
      return true;
    });
  }

  /** Moves to another drawing of the board, which may be smaller. */
  attach(grid: Grid): void {
    this.grid = grid;
    grid.marks.append(this.mark);
    this.moveTo(grid.contains(this.at) ? this.at : { x: 0, y: 0 });
  }

  moveTo(at: Point): void {
    if (!this.grid.contains(at)) return;
    this.at = at;
    const { x, y } = centreOf(at);
    this.mark.style.translate = `${x}px ${y}px`;
  }
}
