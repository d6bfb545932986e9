import "./python-pane.css";
import { colouredLine } from "../ui/code";
import { type Child, fill, html, set, svg } from "../ui/dom";
import { figurine, gemArt } from "../ui/gems";
import { lasting } from "../ui/storage";
import { t } from "../ui/words";
import { placed, tile } from "./art";
import type { Grid } from "./grid";
import { gemName } from "./names";
import type { Scene, Transcript, View, Way } from "./types.gen";

const key = "playproof.python-pane";

/** The program as Python, beside the board. A step lights its line and its cell together. */
export class PythonPane {
  private readonly contents = html("div");
  private readonly ring = svg("g");
  readonly element = html(
    "details",
    { class: "python-pane" },
    html("summary", { class: "caption" }, t("As Python")),
    this.contents,
  );
  private drawn = "";

  constructor(
    private readonly scene: Scene,
    grid: Grid,
  ) {
    const hasRoom = matchMedia("(min-width: 701px) and (min-height: 501px)").matches;
    this.element.open = (lasting.get(key) ?? (hasRoom ? "open" : "closed")) === "open";
    this.element.firstChild?.addEventListener("click", () => lasting.set(key, this.element.open ? "closed" : "open"));
    grid.marks.append(this.ring);
  }

  draw({ python, run }: View): void {
    if (!python?.transcript) return;
    const { transcript, light } = python;
    const text = JSON.stringify(transcript);
    if (text !== this.drawn)
      fill(
        this.contents,
        listing(transcript),
        html("p", { class: "python-pane-later" }, t("Run your program to see it as Python.")),
      );
    this.drawn = text;
    // The text tells where the carrier will go, so it waits for the run wherever the route is hidden.
    set(this.element, { "data-running": run !== null, "data-secret": Boolean(this.scene.hidesRoute) });
    for (const [i, row] of [...this.contents.querySelectorAll("li, tr")].entries()) {
      set(row, { "aria-current": i + 1 === light.line ? "step" : undefined });
    }
    fill(this.ring, light.line > 0 && placed(light.at, tile("python-pane-ring", 60, 12)));
  }
}

function listing({ lines, onlySteers, why, ways }: Transcript): Child {
  if (lines.length === 0)
    return [html("p", { dir: "auto" }, why), html("table", {}, html("tbody", {}, ways.map(wayRow)))];
  const rows = lines.map((line) => html("li", {}, colouredLine(line)));
  return [
    html("ol", { class: "code", dir: "ltr", tabindex: 0, "aria-label": t("Your program as Python") }, rows),
    onlySteers && html("p", {}, t("So far your program only steers.")),
  ];
}

function wayRow({ forms, end }: Way): HTMLElement {
  const gems = forms.map((gem, i) => [i > 0 && "→", figurine(gemArt(gem), 22, gemName(gem))]);
  return html("tr", {}, html("td", { dir: "ltr" }, gems), html("td", {}, end));
}
