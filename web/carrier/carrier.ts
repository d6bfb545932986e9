import "./art.css";
import "./carrier.css";
import "./trace.css";
import type { Hint } from "../engine/types.gen";
import { readers } from "../play/by-ear";
import type { Board, GameUi, Stage } from "../play/game";
import { keyGuide } from "../ui/controls";
import { type Child, fill, html, set, svg } from "../ui/dom";
import { msgid, t, tn } from "../ui/words";
import { pieceArt, placed, tile } from "./art";
import { Builder } from "./builder";
import { GridEditor } from "./editor";
import { emblem } from "./emblem";
import { Grid } from "./grid";
import { ledger } from "./ledger";
import { kindName } from "./names";
import { toolOf } from "./palette";
import { PythonPane } from "./python-pane";
import { routeSwitch } from "./route";
import { Running } from "./running";
import { readBoard, readRoute } from "./speech";
import { ladder, showTrace, traceTable } from "./trace";
import type { Scene, View } from "./types.gen";

export const carrier: GameUi<Scene, View> = {
  name: "carrier",
  tagline: msgid("Lay out a program of arrows, then watch a little robot run it."),
  emblem,
  picture: (scene, view, marks) => new Grid(scene).draw(view).advise(marks).element,
  givens,
  mount,
  editor: (host) => new GridEditor(host),
};

function givens(scene: Scene): Child {
  const allowed = { symbols: scene.allow.map(kindName).join(", "), limit: scene.limit };
  return [
    html("div", { class: "ledger" }, ledger(scene, null)),
    html(
      "p",
      {},
      tn("Deliver {n} gem.", "Deliver {n} gems.", scene.need),
      " ",
      scene.limit < 0
        ? t("You may draw: {symbols}.", allowed)
        : t("You may draw: {symbols} ({limit} at most).", allowed),
    ),
  ];
}

function mount(stage: Stage<Scene, View>): Board {
  const { play } = stage;
  const scene = { ...play.scene, hidesRoute: play.scene.hidesRoute || stage.hidesRoute };
  const grid = new Grid(scene);
  const frame = html("div", { class: "grid-frame", dir: "ltr", style: grid.element.style.cssText }, grid.element);
  set(frame, { "data-route-hidden": scene.hidesRoute });
  const accounts = html("section", { class: "panel ledger", tabindex: 0, "aria-label": t("Gems") });
  const used = html("h2", { class: "caption used" });
  const trace = traceTable();
  const hinted = svg("g");
  grid.marks.append(hinted);

  const python = new PythonPane(scene, grid);
  const builder = new Builder(stage, grid, frame);
  const running = new Running(stage, grid, () => {
    const { run, program } = play.view;
    fill(accounts, ledger(scene, run), ladder(scene, run));
    showTrace(trace, run);
    python.draw(play.view);
    const symbols = { used: program.length, limit: scene.limit };
    fill(used, scene.limit < 0 ? t("Symbols: {used}", symbols) : t("Symbols: {used} of {limit}", symbols));
  });
  const readings = {
    board: () => readBoard(scene, play.view),
    route: scene.hidesRoute ? undefined : () => readRoute(scene, play.view),
  };
  const keys = keyGuide([
    ["← ↑ → ↓", t("cursor|move")],
    ["Enter", t("place or turn")],
    ["Del", t("remove")],
    ["Space", t("run")],
  ]);
  fill(
    stage.root,
    html("div", { class: "grid-room" }, frame, readers(frame, stage.signal, readings)),
    html(
      "div",
      { class: "carrier-side" },
      accounts,
      html("section", { class: "panel" }, used, builder.palette.element),
      running.controls,
      trace,
      !scene.hidesRoute && routeSwitch(frame),
      keys,
    ),
    python.element,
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

function hintMark({ move }: Hint): SVGElement {
  const [, x, y, kind = "", detail = ""] = /(\d+),(\d+) ?(\w*) ?(.*)/.exec(move) ?? [];
  const symbol = kind && pieceArt(toolOf(kind, "", { facing: detail, gems: [detail] }), false);
  return placed({ x: Number(x), y: Number(y) }, svg("g", { class: "hinted" }, symbol, tile("hint-ring", 62, 12)));
}
