import type { Finding } from "../engine/types.gen";
import { headedTable } from "../ui/controls";
import { type Child, html } from "../ui/dom";
import { count } from "../ui/words";
import type { Details, Measures, Obstacle, Scene, Stride } from "./types.gen";

const mostRows = 200;
const headings = ["Obstacle", "Take-off window (left edge)", "Ticks (60 a second)", "Safe ground", "Difficulty"];

/** A table of each obstacle's window and the design's measures of it, in the order that they are met. */
export function figure(scene: Scene, finding: Finding): Element {
  const details = finding.details as Details | undefined;
  if (!details || scene.obstacles.length === 0) return html("p", {}, "There are no windows to show.");
  const shown = scene.obstacles.toSorted((a, b) => a.at - b.at).slice(0, mostRows);
  const widest = Math.max(...shown.map(({ index }) => details.windows[index] ?? 0), 1);
  const rest = scene.obstacles.length - shown.length;
  const table = headedTable(
    headings,
    shown.map((obstacle) => row(obstacle, details, widest)),
  );
  const more = rest > 0 && html("p", {}, `And ${count(rest, "more obstacle")}: "playproof check --json" has them all.`);
  return html(
    "section",
    { class: "runner-figure", tabindex: 0, "aria-label": `Windows of ${scene.title}` },
    table,
    more,
  );
}

function row({ index, kind, at }: Obstacle, details: Details, widest: number): HTMLElement {
  const [window, ticks, measures] = [details.takeOffs[index], details.windows[index], details.measures[index]];
  const barrier = details.barrier?.index === index && html("strong", {}, "Nothing gets past this");
  const cells: Child[] = [
    window ? `${rounded(window.from)} to ${rounded(window.to)}` : barrier,
    ticks !== undefined && gauge(ticks / widest, ticks),
    [measures?.safe && strideText(measures.safe), measures?.safeFall && `; fall ${strideText(measures.safeFall)}`],
    measures && difficultyOf(measures),
  ];
  return html(
    "tr",
    {},
    html("th", { scope: "row" }, `${kind} at ${at}`),
    cells.map((cell) => html("td", {}, cell)),
  );
}

function difficultyOf({ tooHigh, tooLong, difficulty, difficulties }: Measures): Child {
  const faults = [tooHigh && "too high", tooLong && "too long"].filter(Boolean).join(", ");
  const aspects = difficulties.map(({ name, value }) => `${name} ${value.toFixed(2)}`).join(", ");
  return [
    gauge(difficulty, difficulty.toFixed(2)),
    " ",
    faults ? html("strong", {}, faults) : html("small", {}, aspects),
  ];
}

function gauge(share: number, value: string | number): HTMLElement {
  return html("span", { class: "gauge", style: `--share:${share * 100}%` }, value);
}

const rounded = (measure: number) => Number(measure.toFixed(1));
const strideText = ({ width, time }: Stride) => `${rounded(width)} (${time.toFixed(2)} s)`;
