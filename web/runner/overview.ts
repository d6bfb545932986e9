import { html, set, svg } from "../ui/dom";
import { costText, msgid, t } from "../ui/words";
import { path } from "./art";
import type { Scoreboard } from "./race";
import type { Obstacle, Scene } from "./types.gen";

const across = 400;

/** A whole course as a thin strip, with a mark for each of some obstacles. */
export function overview(length: number, obstacles: Obstacle[]): SVGSVGElement {
  const scaled = (measure: number) => Math.round((measure / length) * across);
  const marks = new Set(
    obstacles.map(({ at, width }) => `M${scaled(at)} 0h${Math.max(scaled(width), 2)}v1H${scaled(at)}z`),
  );
  const attributes = {
    class: "overview",
    viewBox: `0 0 ${across} 1`,
    preserveAspectRatio: "none",
    "aria-hidden": true,
  };
  return svg("svg", attributes, path("", [...marks].join("")));
}

/** How far along a course the runner is, and the jumps so far. */
export function courseScoreboard({ length, obstacles }: Scene): Scoreboard {
  const bar = html(
    "div",
    { class: "runner-progress", role: "progressbar", "aria-label": t("Distance run") },
    overview(length, obstacles),
  );
  const jumps = html("span", { class: "runner-chip runner-jumps" });
  const percent = (x: number) => Math.min((x / length) * 100, 100);
  return {
    element: html("div", { class: "runner-score" }, jumps, bar),
    show(view) {
      set(bar, { "aria-valuenow": Math.floor(percent(view.x)), style: `--done:${percent(view.x)}%` });
      jumps.textContent = costText(view.jumps, "jump");
    },
    verdict: ({ crash, x }) =>
      `${t(cries[crash?.reason ?? ""] ?? "Ouch!")} ${t("{percent}% of the way", { percent: Math.floor(percent(x)) })}`,
  };
}

const cries: Record<string, string> = { floor: msgid("Sizzle!"), wall: msgid("Bonk!"), hill: msgid("Ouch!") };
