import type { Entry, Mark, Sheet } from "../engine/types.gen";
import { button, headedTable, showDialog } from "../ui/controls";
import { html } from "../ui/dom";
import { count } from "../ui/words";

const headings = ["Level", "Status", "Cost", "Par", "Hints", "Attempts", "Concepts", "Note", "Play"];

/** One pupil's rows of the table that `playproof grade` prints. */
export function showPupil(sheet: Sheet, entries: Entry[], watch: (mark: Mark) => void): void {
  const row = (mark: Mark) => {
    const play = () => {
      dialog.close();
      watch(mark);
    };
    const cells = [
      html("bdi", {}, entries[mark.level]?.title),
      mark.status,
      mark.cost,
      mark.par,
      mark.hints ?? 0,
      mark.attempts ?? 0,
      mark.concepts?.join(", "),
      mark.note,
      mark.solution !== undefined && button("Watch", play, { icon: "play", kind: "quiet" }),
    ];
    return html(
      "tr",
      {},
      cells.map((cell) => html("td", {}, cell)),
    );
  };
  const table = headedTable(headings, sheet.marks?.map(row));
  const dialog = showDialog(
    sheet.label,
    "pupil",
    !sheet.withheld &&
      html("p", {}, `${sheet.won} of ${sheet.set} won · ${count(sheet.stars, "star")} · ${sheet.percent}%`),
    html("div", { tabindex: 0 }, table),
    button("Close", () => dialog.close(), { kind: "quiet" }),
  );
}
