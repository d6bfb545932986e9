import { type Child, fill, html } from "../ui/dom";
import { figurine, gemArt } from "../ui/gems";
import { t } from "../ui/words";
import { gemName, kindName, shapeName } from "./names";
import type { RunView, Scene } from "./types.gen";

const shapes = ["triangle", "square", "pentagon", "hexagon", "circle"];

/** The five sizes in order, with the carried gem's picked out. A level in which no gem changes size has none. */
export function ladder(scene: Scene, run: RunView | null): Child {
  const resizes = (kind: string) => kind === "plus" || kind === "minus";
  if (!scene.allow.some(resizes) && !scene.pieces.some(({ kind }) => resizes(kind))) return null;
  const first = scene.pieces.find(({ kind }) => kind === "spawner")?.gems[0] ?? "";
  const [colour] = (run?.gem || first).split(" ");
  const rungs = shapes.map((shape, i) =>
    html(
      "li",
      { "aria-current": run?.gem.endsWith(shape) ? "true" : undefined },
      figurine(gemArt(`${colour} ${shape}`), 22, shapeName(shape)),
      i + 1,
    ),
  );
  return html("ol", { class: "size-ladder", dir: "ltr", "aria-label": t("Sizes, from smallest to biggest") }, rungs);
}

/** A trace table has a row for each step at which the carrier met something. */
export function traceTable(): HTMLElement {
  const headings = [t("trace|Step"), t("Met"), t("Carrying"), t("Delivered")];
  const head = html(
    "tr",
    {},
    headings.map((heading) => html("th", { scope: "col" }, heading)),
  );
  const table = html("table", {}, html("thead", {}, head), html("tbody"));
  return html("section", { class: "panel trace", tabindex: 0, "aria-label": t("What has happened so far") }, table);
}

export function showTrace(table: HTMLElement, run: RunView | null): void {
  const rows = run?.trace?.map(({ step, kind, gem, delivered }) =>
    html(
      "tr",
      { "aria-current": step === run.steps ? "step" : undefined },
      html("td", {}, step),
      html("td", {}, kindName(kind)),
      html("td", {}, gem ? figurine(gemArt(gem), 22, gemName(gem)) : t("nothing")),
      html("td", {}, delivered),
    ),
  );
  const body = table.querySelector("tbody");
  if (body) fill(body, rows);
  table.scrollTop = table.scrollHeight;
}
