// What a verdict, an explanation or a suggested fix draws on a level.
import "./insight.css";
import type { Finding, LevelMark } from "../engine/types.gen";
import { html, svg } from "../ui/dom";

/** What a finding shows on its level: the cells that keep it from being won, or its explanation. */
export function marksOf(finding: Finding | undefined): LevelMark[] {
  return finding?.whyNotAt?.map((cell) => ({ kind: "blamed", cell })) ?? finding?.insight?.marks ?? [];
}

/** The marks that have a cell, on a board whose cells are so wide and high. */
export function cellMarks(marks: LevelMark[], width: number, height = width): SVGGElement {
  const drawn = marks.map(
    ({ kind, cell }) =>
      cell &&
      svg(
        "g",
        { class: kind, transform: `translate(${cell.join(" ")})`, "data-cell": cell.join(",") },
        svg("rect", { x: 0.06, y: 0.06, width: 0.88, height: 0.88, rx: 0.12 }),
        // The cross tells it from the others without colour.
        kind === "fatal" && svg("path", { d: "M.62.16l.22.22m0-.22l-.22.22" }),
      ),
  );
  return svg("g", { class: "cell-marks", transform: `scale(${width} ${height})` }, drawn);
}

/** Marks to lay over a canvas that shows the given cells across and down. */
export function marksOver(canvas: HTMLCanvasElement, across: number, down: number, marks: LevelMark[]): SVGSVGElement {
  const { width, height } = canvas;
  const attributes = { class: "marks-over", viewBox: `0 0 ${width} ${height}`, "aria-hidden": true };
  return svg("svg", attributes, cellMarks(marks, width / across, height / down));
}

/** Such a canvas with its marks, as one picture. */
export function marked(canvas: HTMLCanvasElement, across: number, down: number, marks: LevelMark[]): Element {
  return marks.length === 0 ? canvas : html("div", { class: "marked" }, canvas, marksOver(canvas, across, down, marks));
}

/** The indexes of the unneeded parts. */
export function unneededParts(marks: LevelMark[] = []): Set<number | undefined> {
  return new Set(marks.filter(({ kind }) => kind === "unneeded").map(({ part }) => part));
}
