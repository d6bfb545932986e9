// A board for those who cannot see it: one name for each cell, a cursor that takes no turn, and keys that read it all.
import { announce, hasModifier, html, onKey, set } from "../ui/dom";
import { sentence, t, tn } from "../ui/words";

export interface Cell {
  x: number;
  y: number;
}

/** A block of cells. */
export interface Area extends Cell {
  width: number;
  height: number;
}

export const arrowSteps: Record<string, Cell> = {
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
};

/** As `phrase.Cell`: "column 5, row 1". */
export function cellName({ x, y }: Cell): string {
  return t("column {column}, row {row}", { column: x + 1, row: y + 1 });
}

/** Renames the cells in what the engine says to authors, who know them on the command line by x and y, as "4,0". */
export function withCellNames(text: string): string {
  // Three digits after a comma would be thousands.
  return text.replace(/(?<![\d,])(\d+),(\d\d?)(?!\d)/g, (_, x: string, y: string) =>
    cellName({ x: Number(x), y: Number(y) }),
  );
}

/** "Column 5, row 1: wall." */
export function cellReading(at: Cell, contents: string): string {
  return sentence(t("{cell}: {contents}", { cell: cellName(at), contents }));
}

/** Past this, the cursor is a better way to learn where something is. */
const mostPlacesRead = 30;

/** Says where each thing is, the rarest first, so that the walls come last. */
export function boardReading(area: Area, thingsAt: (at: Cell) => string[]): string {
  const runs = new Map<string, (Cell & { last: number })[]>();
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      for (const thing of thingsAt({ x, y })) {
        const own = runs.get(thing) ?? [];
        const run = own.at(-1);
        if (run?.y === y && run.last === x - 1) run.last = x;
        else own.push({ x, y, last: x });
        runs.set(thing, own);
      }
    }
  }
  const runName = ({ x, y, last }: Cell & { last: number }) =>
    last === x
      ? cellName({ x, y })
      : t("columns {first} to {last}, row {row}", { first: x + 1, last: last + 1, row: y + 1 });
  const lines = [...runs]
    .sort(([, a], [, b]) => a.length - b.length)
    .map(([thing, own]) => {
      const places = own.slice(0, mostPlacesRead).map(runName);
      if (own.length > places.length) places.push(tn("{n} more place", "{n} more places", own.length - places.length));
      return sentence(t("{thing} at {places}", { thing, places: places.join("; ") }));
    });
  return [t("A grid of {width} by {height} cells.", { width: area.width, height: area.height }), ...lines].join(" ");
}

export interface Readings {
  board(): string;
  /** Where whatever moves by itself will go. */
  route?(): string;
}

/** Gives B and T their readings. It returns buttons that do the same, for a screen reader on a touch screen. */
export function readers(board: HTMLElement, signal: AbortSignal, readings: Readings): HTMLElement {
  const reader = (label: string, key: string, read: () => string) => {
    const control = html("button", { type: "button", tabindex: -1, "aria-keyshortcuts": key }, label);
    control.addEventListener("click", () => announce(read()));
    onKey(signal, (event) => {
      const isOwn = event.key.toUpperCase() === key && !hasModifier(event) && board.offsetParent !== null;
      if (isOwn) control.click();
      return isOwn;
    });
    return control;
  };
  const keys = [
    t("Shift with an arrow key explores, and B reads the whole board."),
    readings.route ? t("T reads the route.") : [],
  ];
  set(board, { "aria-description": keys.flat().join(" ") });
  return html(
    "div",
    { class: "unseen" },
    reader(t("Read the board"), "B", readings.board),
    readings.route && reader(t("Read the route"), "T", readings.route),
  );
}

export interface Explored {
  area(): Area;
  /** Where exploring starts after each move: at the player. */
  home(): Cell;
  /** Says what is in a cell, and marks it. */
  visit(at: Cell): void;
}

/**
 * Makes Shift with an arrow key move a cursor, in a game whose arrow keys take turns. Call it before the game listens
 * for those. It returns what to call when the position changes.
 */
export function explore(signal: AbortSignal, board: Explored): () => void {
  let at: Cell | undefined;
  onKey(signal, (event) => {
    const step = arrowSteps[event.key];
    if (!step || !event.shiftKey || hasModifier(event)) return false;
    const [from, { x, y, width, height }] = [at ?? board.home(), board.area()];
    const to = { x: from.x + step.x, y: from.y + step.y };
    const isInside = to.x >= x && to.y >= y && to.x < x + width && to.y < y + height;
    if (!isInside) announce(t("That is the edge."));
    at = isInside ? to : from;
    board.visit(at);
    return true;
  });
  return () => {
    at = undefined;
  };
}
