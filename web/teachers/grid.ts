// The class grid: pupils by levels.

import { bundleOf, entriesOf } from "../catalog/catalog";
import { parText } from "../catalog/library";
import type { Entry, Mark, Marked, Sheet } from "../engine/types.gen";
import { openPreview } from "../play/preview";
import type { Visit } from "../routing/app";
import { button } from "../ui/controls";
import { type Child, html } from "../ui/dom";
import { icon } from "../ui/icons";
import { count } from "../ui/words";
import { madeCell } from "./made";
import { showPupil } from "./pupil";

interface Column {
  level: number;
  entry: Entry;
  marks: Mark[];
}

/** A school's thousand rows are drawn only when they are asked for. */
const rowsAtFirst = 100;

const tally = ({ marks }: Column, status: string) => marks.filter((mark) => mark.status === status).length;

export function classGrid(visit: Visit, { levels, earlier, task, sheets = [] }: Marked): Child {
  const entries = entriesOf(levels);
  const all: Column[] = entries.map((entry, level) => ({ level, entry, marks: [] }));
  for (const mark of sheets.flatMap(({ marks }) => marks ?? [])) all[mark.level]?.marks.push(mark);
  const columns = all.filter(({ marks }) => marks.length > 0);
  const watch = ({ label }: Sheet, { level, hash, solution }: Mark) => {
    const unmended = entries[level]?.hash === hash ? undefined : entriesOf(earlier).find((each) => each.hash === hash);
    const entry = unmended ?? entries[level];
    if (entry)
      openPreview(visit, {
        title: `${label}: ${entry.title}`,
        game: entry.game,
        bundle: bundleOf(unmended ? earlier : levels, entry),
        solution,
      });
  };
  const rowOf = (sheet: Sheet) => {
    const marks = new Map(sheet.marks?.map((mark) => [mark.level, mark]));
    const open = () => showPupil(sheet, entries, (mark) => watch(sheet, mark));
    const name = sheet.left ? `${sheet.label} (left)` : sheet.label;
    const absence = sheet.damaged ? "Their file is damaged: ask for it again" : "Nothing handed in";
    const cells = columns.map(({ level, entry }) => cellOf(sheet, entry, marks.get(level), watch));
    return html(
      "tr",
      {},
      html("th", { scope: "row", dir: "auto" }, sheet.marks ? button(name, open, { kind: "quiet" }) : name),
      html("td", { class: "total" }, totalOf(sheet)),
      sheet.handedIn
        ? [cells, task && madeCell(visit, task, sheet)]
        : html("td", { class: "absent", colspan: Math.max(columns.length + (task ? 1 : 0), 1) }, absence),
    );
  };
  const body = html("tbody", {}, sheets.slice(0, rowsAtFirst).map(rowOf));
  const more = button(`Show all ${count(sheets.length, "pupil")}`, () => {
    body.append(...sheets.slice(rowsAtFirst).map(rowOf));
    more.remove();
  });
  const titles = columns.map(({ entry }) =>
    html("th", { scope: "col", title: entry.title }, html("bdi", {}, entry.title)),
  );
  const totals = (label: string, status: string) =>
    html(
      "tr",
      {},
      html("th", { scope: "row", colspan: 2 }, label),
      columns.map((column) => html("td", {}, tally(column, status))),
      task && html("td", {}, sheets.filter(({ made }) => made?.status === status).length),
    );
  const table = html(
    "table",
    {},
    html(
      "thead",
      {},
      html(
        "tr",
        {},
        html("th", { scope: "col" }, "Pupil"),
        html("th", { scope: "col" }, "Won"),
        titles,
        task && html("th", { scope: "col" }, html("bdi", {}, "Their own level")),
      ),
    ),
    body,
    html("tfoot", {}, totals("Won", "won"), totals("Stuck", "stuck")),
  );
  return html(
    "section",
    { class: "panel stack", "aria-label": "The class" },
    findingsOf(sheets, columns),
    html("div", { class: "class-grid", tabindex: 0 }, table),
    sheets.length > rowsAtFirst && more,
    html(
      "p",
      { class: "aside" },
      "Stars are a win, ",
      icon("warning"),
      " is stuck, a dot is not begun and a blank was not set. Press a mark to watch it, or a name for its details.",
    ),
  );
}

function totalOf({ won, set, withheld, unplaced, damaged }: Sheet): string {
  if (unplaced) return "not placed";
  return withheld ?? `${won} of ${set}${damaged ? ", and a damaged file" : ""}`;
}

function cellOf(
  sheet: Sheet,
  entry: Entry,
  mark: Mark | undefined,
  watch: (sheet: Sheet, mark: Mark) => void,
): HTMLElement {
  if (!mark) return html("td", {});
  const face = { won: [mark.stars, icon("star")], stuck: icon("warning") }[mark.status] ?? "·";
  const outcome = mark.stars ? `won with ${count(mark.stars, "star")}, cost ${mark.cost}` : mark.status;
  const details = [outcome, mark.hints && count(mark.hints, "hint"), mark.note, mark.extra && "not set to them"];
  const title = `${sheet.label}, ${entry.title}: ${details.filter(Boolean).join("; ")}`;
  const playable = mark.solution !== undefined;
  const shown = playable
    ? html("button", { type: "button", title, "aria-label": title }, face)
    : html("span", { role: "img", title, "aria-label": title }, face);
  if (playable) shown.addEventListener("click", () => watch(sheet, mark));
  return html("td", { "data-status": mark.status, "data-extra": mark.extra }, shown);
}

function findingsOf(sheets: Sheet[], columns: Column[]): HTMLElement {
  const absent = sheets.flatMap(({ label, handedIn, damaged, left }) => (handedIn || damaged || left ? [] : label));
  const hardest = columns
    .filter((column) => tally(column, "stuck") > 0)
    .sort((a, b) => tally(b, "stuck") - tally(a, "stuck"))
    .slice(0, 3)
    .map((column) => `${column.entry.title} (${tally(column, "stuck")} of ${column.marks.length} stuck)`);
  const unproved = columns
    .filter(
      (column) =>
        tally(column, "won") > 0 && column.entry.finding?.verdict === "winnable" && !column.entry.finding.optimal,
    )
    .map(({ entry }) => `${entry.title} (${parText(entry.finding).toLowerCase()})`);
  const line = (label: string, items: string[]) =>
    items.length > 0 &&
    html(
      "li",
      {},
      html("strong", {}, `${label}: `),
      items.map((item, i) => [i > 0 && " · ", html("bdi", {}, item)]),
    );
  return html(
    "ul",
    { class: "findings" },
    line("Nothing handed in", absent),
    line(
      "A damaged file",
      sheets.flatMap(({ label, damaged }) => (damaged ? label : [])),
    ),
    line("Stopped most pupils", hardest),
    line("Par is not proved, so stars go by the best known cost", unproved),
  );
}
