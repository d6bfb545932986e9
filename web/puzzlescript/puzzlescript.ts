import "./puzzlescript.css";
import { call } from "../engine/engine";
import type { LevelMark } from "../engine/types.gen";
import type { Board, GameUi, Stage } from "../play/game";
import { marked } from "../play/marks";
import { button, dress, keyGuide } from "../ui/controls";
import { fill, hasModifier, html, onKey } from "../ui/dom";
import { costText, msgid, t } from "../ui/words";
import { Controller } from "./controller";
import { cover } from "./cover";
import { emblem } from "./emblem";
import { Grid } from "./grid";
import { highlight } from "./highlight";
import { action, Holding, listenToKeys, listenToSwipes, pad, tick } from "./input";
import { Painter } from "./painter";
import { speak } from "./speech";
import { Sprites } from "./sprites";
import type { Scene, Sketch, View } from "./types.gen";

export const puzzlescript: GameUi<Scene, View> = {
  name: "puzzlescript",
  label: "PuzzleScript",
  tagline: msgid("A game with rules of its own, written in PuzzleScript."),
  emblem,
  picture,
  mount,
  cover,
  hasGifs: true,
  nextLevel: (view) => (view.goto ? view.goto - 1 : undefined),
  editor: (host) => void new Painter(host),
  unwrap: (text) =>
    /^\s*</.test(text) ? (call("sketch", { game: puzzlescript.name, text }) as Sketch).unwrapped : undefined,
  highlight,
};

function picture(scene: Scene, view: View, marks: LevelMark[] = []): Element {
  const grid = new Grid(scene).load(view);
  // Marks may lie outside the first screenful.
  const area = marks.length > 0 ? { x: 0, y: 0, width: scene.width, height: scene.height } : grid.inView;
  const still = new Sprites(scene.look).still(area, grid.visibleAt);
  still.style.background = scene.look.background;
  return marked(still, area.width, area.height, marks);
}

function mount(stage: Stage<Scene, View>): Board {
  const { play, signal } = stage;
  const { look, moves } = play.scene;
  const isRealTime = moves.includes(tick);
  const pause = button("", () => controller.pause());
  const controller = new Controller(stage, (paused) =>
    dress(pause, paused ? t("Go on") : t("Pause"), { icon: paused ? "play" : "pause", kind: "compact", key: "P" }),
  );
  const { screen } = controller;
  const holding = new Holding(
    () => ({ ...look, ...play.view.staging }),
    (move, held) => controller.press(move, held),
    signal,
  );
  const controls = pad(moves, holding);
  const tally = html("p", { class: "script-tally" });
  const showTally = () => fill(tally, costText(play.solution.length));
  const keys: [string, string][] = [["← ↑ → ↓", t("cursor|move")]];
  if (moves.includes(action)) keys.push(["X", t("action")]);
  if (isRealTime) keys.push(["P", t("pause")]);
  fill(
    stage.root,
    screen.element,
    html("div", { class: "script-side" }, html("div", {}, tally, isRealTime && pause), controls, keyGuide(keys)),
  );
  showTally();
  play.onChange(showTally);
  stage.root.append(speak(stage, screen));
  listenToKeys(holding, signal);
  listenToSwipes(
    screen.element,
    holding,
    (byTouch) => (byTouch || screen.showsMessage) && controller.press(action, false),
  );
  onKey(signal, (event) => {
    const pauses = isRealTime && event.key.toLowerCase() === "p" && !hasModifier(event);
    if (pauses && !event.repeat) controller.pause();
    return pauses;
  });
  screen.element.focus({ preventScroll: true });
  return {
    beforeHint: () => controller.pause(true),
    showHint(hint) {
      for (const control of controls.querySelectorAll("button")) {
        control.classList.toggle("primary", control.dataset.move === hint?.move);
      }
    },
    perform: (solution) => controller.perform(solution),
  };
}
