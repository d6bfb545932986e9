import "./python.css";
import type { Board, GameUi, Stage } from "../play/game";
import { keyGuide } from "../ui/controls";
import { type Child, fill, html } from "../ui/dom";
import { sizes } from "../ui/gems";
import { msgid, t } from "../ui/words";
import { gemList, sizedGem } from "./belt";
import { Editor } from "./editor";
import { Keypad } from "./keypad";
import { emblem, picture } from "./picture";
import { mustUse, results } from "./results";
import { Sorter } from "./sorter";
import { Trial } from "./trial";
import type { Scene, View } from "./types.gen";

export const python: GameUi<Scene, View> = {
  name: "python",
  tagline: msgid("Write real Python, and have it proved right for every queue of gems."),
  typed: true,
  emblem,
  picture: (scene, view) => picture(scene.example, view.text),
  givens,
  mount,
  editor: "text",
  hasNoFixes: true,
};

function givens(scene: Scene): Child {
  return [
    html("p", {}, t("On the belt: {gems}", { gems: gemList(scene.example.queue) })),
    results(scene, scene.example),
    mustUse(scene),
  ];
}

function sizeLadder(): HTMLElement {
  const step = (size: string) => html("span", { class: "python-slot" }, sizedGem(`blue ${size}`));
  const label = t("Sizes: 1 is a triangle, 2 a square, 3 a pentagon, 4 a hexagon and 5 a circle.");
  return html(
    "p",
    { class: "python-ladder", role: "img", "aria-label": label },
    html("code", {}, "gem.size"),
    html("span", { class: "python-slots", dir: "ltr" }, sizes.map(step)),
  );
}

function mount(stage: Stage<Scene, View>): Board {
  const { play } = stage;
  const { scene } = play;
  const listing = scene.shuffled ? new Sorter(play) : new Editor(play, stage.signal);
  const trial = new Trial(stage, listing);
  const keypad = listing instanceof Editor ? new Keypad(listing, scene) : undefined;
  play.onChange(() => keypad?.draw());
  const keys: [string, string][] = [
    ["Ctrl+Enter", t("run")],
    ["Shift+Enter", t("one step")],
  ];
  if (keypad) keys.push(["Tab", t("move the line in")], ["Esc, Tab", t("leave the program")]);
  fill(
    stage.root,
    trial.belt.element,
    html("div", { class: "python-work" }, listing.element, keypad?.element),
    html(
      "div",
      { class: "python-side" },
      trial.controls,
      trial.outcome,
      html(
        "section",
        { class: "panel python-watch", "aria-label": t("Goals and variables") },
        trial.results,
        trial.variables,
        mustUse(scene),
        sizeLadder(),
      ),
      keyGuide(keys),
    ),
  );
  listing.focus();
  return {
    beforeHint: () => trial.pause(),
    showHint: (hint) => listing.light(Number(/^write (\d+)/.exec(hint?.move ?? "")?.[1]), "hint"),
    perform(solution) {
      play.jumpTo(solution);
      trial.toggle();
    },
  };
}
