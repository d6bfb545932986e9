import "./art.css";
import "./carrier.css";
import type { Hint } from "../engine/types.gen";
import type { Board, GameUi, Stage } from "../play/game";
import { keyGuide } from "../ui/controls";
import { type Child, fill, html, set, svg } from "../ui/dom";
import { count } from "../ui/words";
import { pieceArt, placed, tile } from "./art";
import { Builder } from "./builder";
import { GridEditor } from "./editor";
import { emblem } from "./emblem";
import { Grid } from "./grid";
import { ledger } from "./ledger";
import { toolOf } from "./palette";
import { Running } from "./running";
import type { Scene, View } from "./types.gen";

export const carrier: GameUi<Scene, View> = {
  name: "carrier",
  tagline: "Lay out a program of arrows, then watch a little robot run it.",
  emblem,
  picture: (scene, view, marks) => new Grid(scene).draw(view).advise(marks).element,
  givens,
  mount,
  editor: (host) => new GridEditor(host),
};

function givens(scene: Scene): Child {
  const most = scene.limit < 0 ? "" : ` (${scene.limit} at most)`;
  return [
    html("div", { class: "ledger" }, ledger(scene, null)),
    html("p", {}, `Deliver ${count(scene.need, "gem")}. You may draw: ${scene.allow.join(", ")}${most}.`),
  ];
}

function mount(stage: Stage<Scene, View>): Board {
  const { play } = stage;
  const { scene } = play;
  const grid = new Grid(scene);
  const fault = html("p", { class: "fault", hidden: true });
  const frame = html("div", { class: "grid-frame", style: grid.element.style.cssText }, grid.element, fault);
  const accounts = html("section", { class: "panel ledger", tabindex: 0, "aria-label": "Gems" });
  const used = html("h2", { class: "caption used" });
  const hinted = svg("g");
  grid.marks.append(hinted);

  const builder = new Builder(stage, grid, frame);
  const running = new Running(stage, grid, () => {
    const { run, program } = play.view;
    fill(accounts, ledger(scene, run));
    fill(used, scene.limit < 0 ? `Symbols: ${program.length}` : `Symbols: ${program.length} of ${scene.limit}`);
    showFault(fault, scene, play.view);
  });
  const keys = keyGuide([
    ["← ↑ → ↓", "move"],
    ["Enter", "place or turn"],
    ["Del", "remove"],
    ["Space", "run"],
  ]);
  fill(
    stage.root,
    html("div", { class: "grid-room" }, frame),
    html(
      "div",
      { class: "carrier-side" },
      accounts,
      html("section", { class: "panel" }, used, builder.palette.element),
      running.controls,
      keys,
    ),
  );
  frame.focus({ preventScroll: true });
  return {
    beforeHint: () => play.do("stop"),
    showHint: (hint) => fill(hinted, hint && hintMark(hint)),
    followHint(hint) {
      play.do("stop");
      play.do(hint.move);
    },
    perform(solution) {
      play.jumpTo(solution);
      running.toggle();
    },
  };
}

/** Puts a lost run's reason in a bubble at its cell. */
function showFault(bubble: HTMLElement, scene: Scene, { run }: View): void {
  fill(bubble, run?.error).hidden = !run?.error;
  if (!run?.error) return;
  const fraction = (cell: number, cells: number) => (Math.min(Math.max(cell, 0), cells - 1) + 0.5) / cells;
  const [x, y] = [fraction(run.at.x, scene.width), fraction(run.at.y, scene.height)];
  set(bubble, { style: `--x:${x};--y:${y};--cell:${1 / scene.height}`, "data-above": y > 0.5 });
}

function hintMark({ move }: Hint): SVGElement {
  const [, x, y, kind = "", detail = ""] = /(\d+),(\d+) ?(\w*) ?(.*)/.exec(move) ?? [];
  const symbol = kind && pieceArt(toolOf(kind, "", { facing: detail, gems: [detail] }), false);
  return placed({ x: Number(x), y: Number(y) }, svg("g", { class: "hinted" }, symbol, tile("hint-ring", 62, 12)));
}
