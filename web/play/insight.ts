import type { Insight, LevelMark, Remark, Section } from "../engine/types.gen";
import { button } from "../ui/controls";
import { type Child, html, svg } from "../ui/dom";
import { sentence } from "../ui/words";
import { withCellNames } from "./by-ear";
import { cellMarks } from "./marks";

/** Plays a win of the level without one of its parts. */
export type WatchWithout = (title: string, solution: string, part: number) => void;

/** A longer section starts folded. */
const mostRemarksInView = 6;

const meanings = {
  unneeded: "Unused: par is the same without it.",
  fatal: "At some step of the best solution, a move into this cell leaves no win.",
};

/** Why a winnable level is as it is, in words, with a key to the marks on it. With `unfolded`, every section starts folded. */
export function insightOf(
  { sections = [], marks = [] }: Insight,
  watch: WatchWithout,
  unfolded?: () => void,
): HTMLElement {
  const remarkOf = ({ text, without, play = "" }: Remark) =>
    html(
      "li",
      {},
      sentence(withCellNames(text)),
      without !== undefined &&
        button("Watch the win without it", () => watch(`Without ${withCellNames(text)}`, play, without), {
          icon: "play",
          kind: "quiet",
        }),
    );
  const sectionOf = ({ heading, remarks }: Section) => {
    const open = !unfolded && remarks.length <= mostRemarksInView;
    const section = html("details", { open }, html("summary", {}, heading), html("ul", {}, remarks.map(remarkOf)));
    if (unfolded) section.addEventListener("toggle", unfolded, { once: true });
    return section;
  };
  return html("div", { class: "insight" }, keyTo("unneeded", marks), keyTo("fatal", marks), sections.map(sectionOf));
}

function keyTo(kind: keyof typeof meanings, marks: LevelMark[]): Child {
  if (!marks.some((mark) => mark.kind === kind && mark.cell)) return null;
  const sample = svg("svg", { viewBox: "0 0 1 1", "aria-hidden": true }, cellMarks([{ kind, cell: [0, 0] }], 1));
  return html("p", { class: "mark-key" }, sample, meanings[kind]);
}
