/** Why a line is lit: it has just run, it is at fault, or a hint points at it. */
export type Light = "step" | "fault" | "hint";

/** The pupil's program, in a form that they can change. */
export interface Listing {
  element: HTMLElement;
  /** Draws the program's present text. */
  draw(): void;
  /** Lights one line, counted from 1, or none. */
  light(line: number | undefined, why: Light): void;
  /** Takes the keys, at a place in the text if one is given. */
  focus(line?: number, column?: number): void;
}

export function lightRow(rows: Element, line: number | undefined, why: Light): Element | undefined {
  for (const [i, row] of [...rows.children].entries()) {
    if (i + 1 === line) row.setAttribute("data-light", why);
    else row.removeAttribute("data-light");
  }
  return rows.children[(line ?? 0) - 1];
}
