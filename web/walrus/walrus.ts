import "./walrus.css";
import { explore, readers } from "../play/by-ear";
import type { Board, GameUi, Stage } from "../play/game";
import { button, keyGuide } from "../ui/controls";
import { announce, fill, html, set } from "../ui/dom";
import { sound } from "../ui/sound";
import { msgid, sentence, t } from "../ui/words";
import { hasPushed } from "./cast";
import { Clock } from "./clock";
import { Field, turnTime } from "./field";
import { listenToKeys, listenToPointer, pad } from "./input";
import { Marks } from "./marks";
import { Panels } from "./panels";
import { readBoard, readCell, readRoute, readTurn } from "./speech";
import { emblem, picture } from "./still";
import type { Scene, View } from "./types.gen";

export const walrus: GameUi<Scene, View> = {
  name: "walrus",
  tagline: msgid("Push blocks into the path of a walrus who does whatever they say."),
  emblem,
  picture,
  givens: (scene) => scene.wish,
  mount,
  madeElsewhere: msgid('Walrus levels are drawn in Tiled: "playproof new walrus" writes one to start from.'),
};

const cheerTime = 500;

function mount(stage: Stage<Scene, View>): Board {
  const { play, signal } = stage;
  const zoom = zoomButton((whole) => field.showWhole(whole));
  const field = new Field(play.scene, play.view, signal, (tooLarge) => set(zoom, { hidden: !tooLarge }));
  const [marks, panels, clock] = [new Marks(play, field), new Panels(play.scene), new Clock(stage)];
  const move = (letter: string) => {
    if (play.won) return;
    const refusal = play.do(letter);
    if (!refusal) return;
    sound("refuse");
    stage.say(sentence(refusal));
  };
  const moves = pad(move, play.view.girl !== null);
  const controls = html("div", { class: "walrus-controls" }, moves, html("div", {}, clock.control, zoom));
  const keys = keyGuide([
    ["← ↑ → ↓", t("step")],
    ["Space", t("wait")],
    ["P", t("auto")],
  ]);
  fill(
    stage.root,
    field.room,
    html(
      "div",
      { class: "walrus-side" },
      notes(play.scene, field),
      panels.element,
      legend(stage, marks),
      controls,
      keys,
      readers(field.frame, signal, { board: () => readBoard(play.scene, play.view), route: () => readRoute(play) }),
    ),
  );
  const goHome = explore(signal, {
    area: () => ({ x: 0, y: 0, width: play.scene.width, height: play.scene.height }),
    home: () => play.view.girl ?? play.view.walrus,
    visit(at) {
      marks.point(at);
      announce(readCell(play.scene, play.view, at));
    },
  });
  play.onChange(goHome);
  listenToKeys(signal, move, () => clock.toggle());
  listenToPointer(field, marks, move, () => play.view.girl);
  keepUp(stage, field, marks, panels);
  set(field.frame, { "data-keys": true }).focus({ preventScroll: true });
  return {
    beforeHint: () => clock.stop(),
    showHint(hint) {
      marks.showHint(hint?.move);
      for (const control of moves.querySelectorAll("button")) {
        control.classList.toggle("primary", control.dataset.move === hint?.move);
      }
    },
    perform: (solution) => clock.perform(solution),
  };
}

/** Shows each position as it comes, in pictures, sounds and words. */
function keepUp({ play, signal, celebrate }: Stage<Scene, View>, field: Field, marks: Marks, panels: Panels): void {
  let last = play.view;
  let celebration = 0;
  const show = (glide: boolean) => {
    field.show(play.view, play.won, glide);
    set(field.frame, { "aria-label": `${t("The board.")} ${readTurn(play.scene, play.view, play.won)}` });
    marks.update();
    panels.update(play.view, play.won);
  };
  show(false);
  signal.addEventListener("abort", () => clearTimeout(celebration));
  play.onChange((change) => {
    show(change === "move");
    announce(readTurn(play.scene, play.view, play.won, last));
    if (change === "move") soundTurn(last, play.view);
    last = play.view;
    clearTimeout(celebration);
    if (play.won) celebration = setTimeout(celebrate, turnTime + cheerTime);
  });
}

function soundTurn(from: View, to: View): void {
  if (to.exitOpen && !from.exitOpen) sound("score");
  else if (to.walrus.held && !from.walrus.held) sound(to.walrus.held === "stop" ? "remove" : "refuse");
  else if (hasPushed({ from, to })) sound("thud");
  else if (to.display !== from.display) sound("change");
  else if (String(to.stack) !== String(from.stack)) sound("take");
}

function zoomButton(showWhole: (whole: boolean) => void): HTMLButtonElement {
  const control = button(t("Whole map"), () => {
    const whole = control.ariaPressed !== "true";
    set(control, { "aria-pressed": whole });
    showWhole(whole);
  });
  return set(control, { "aria-pressed": false, hidden: true });
}

/** Says what cannot be drawn. */
function notes(scene: Scene, field: Field): HTMLElement {
  const list = html("ul", { class: "walrus-notes", tabindex: 0, "aria-label": t("Missing art") });
  const show = (texts: string[]) => {
    fill(
      list,
      texts.map((text) => html("li", {}, sentence(text))),
    ).hidden = texts.length === 0;
  };
  show(scene.notes);
  void field.ready.then(
    (intact) => intact || show([...scene.notes, t("an image is damaged, so its tiles are not drawn")]),
  );
  return list;
}

const arrows: Record<string, string> = { ">": "→", "<": "←", "^": "↑", v: "↓", " ": "␣" };

/** A button for each kind of block, which explains it to those who cannot point at the board. */
function legend({ play }: Stage<Scene, View>, marks: Marks): HTMLElement {
  const controls = Object.entries(play.scene.meanings).map(([char, meaning]) => {
    const control = html(
      "button",
      { type: "button", dir: "ltr", "aria-label": `${char}: ${meaning}` },
      arrows[char] ?? char,
    );
    const explain = () =>
      marks.explain([...play.view.blocks, ...play.scene.locked].find((block) => block.char === char) ?? null);
    for (const event of ["focus", "mouseenter", "click"]) control.addEventListener(event, explain);
    for (const event of ["blur", "mouseleave"]) control.addEventListener(event, () => marks.explain(null));
    return control;
  });
  const caption = html("h2", { class: "caption" }, t("Blocks"));
  return html("section", { class: "walrus-legend", hidden: controls.length === 0 }, caption, controls);
}
