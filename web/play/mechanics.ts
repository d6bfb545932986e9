import "./mechanics.css";
import type { Finding, Mechanic } from "../engine/types.gen";
import { type Child, html } from "../ui/dom";

/** One level, with as much as is known of it yet. */
export interface MechanicsRow {
  name: Child;
  finding?: Finding;
  mechanics?: Mechanic[];
}

/** A level's number, and its title if it has one of its own. */
export function rowName(number: number, title: string): string {
  return title === `Level ${number}` ? String(number) : `${number} ${title}`;
}

/** The table that `explain` prints: what each level makes of each of its game's mechanics. */
export function mechanicsTable(names: string[], rows: MechanicsRow[]): HTMLElement {
  const heading = (text: Child, scope: string) => html("th", { scope }, text);
  const rowOf = ({ name, finding, mechanics }: MechanicsRow) => {
    const cells =
      finding && finding.verdict !== "winnable"
        ? html("td", { colspan: names.length + 1 }, finding.verdict)
        : [
            html("td", {}, finding ? `${finding.optimal ? "" : "≤"}${finding.cost}` : "…"),
            names.map((_, i) => cellOf(mechanics?.[i])),
          ];
    return html("tr", {}, heading(name, "row"), cells);
  };
  const headings = ["Level", "Par", ...names].map((name) => heading(name, "col"));
  return html(
    "div",
    { class: "mechanics" },
    html(
      "div",
      { tabindex: 0, role: "group", "aria-label": "Levels by mechanics" },
      html("table", {}, html("thead", {}, html("tr", {}, headings)), html("tbody", {}, rows.map(rowOf))),
    ),
    html(
      "p",
      {},
      "Required: no win does without it. Shortens: par needs it, but a longer win does not. * The level claims to teach it.",
    ),
  );
}

function cellOf(mechanic: Mechanic | undefined): HTMLElement {
  if (!mechanic) return html("td", {}, "…");
  const { role, claimed = false, solution } = mechanic;
  const broken = claimed && solution !== undefined;
  return html("td", { "data-role": role, "data-broken": broken }, role, claimed && "*", broken && " ✗");
}
