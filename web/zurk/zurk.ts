import "./zurk.css";
import "./chart.css";
import type { Play } from "../engine/play";
import type { Board, GameUi, Stage } from "../play/game";
import { Playback } from "../play/playback";
import { button, keyGuide } from "../ui/controls";
import { announce, type Child, fill, html, set } from "../ui/dom";
import { type Sound, sound } from "../ui/sound";
import { msgid, sentence, t } from "../ui/words";
import { Choices } from "./choices";
import { StoryEditor } from "./editor";
import { highlight } from "./highlight";
import { MapPanel } from "./map";
import { emblem, figure, picture } from "./pictures";
import { Prompt } from "./prompt";
import { answerOf, Story } from "./story";
import type { Scene, Turn, View } from "./types.gen";
import { wordsOf } from "./words";

export const zurk: GameUi<Scene, View> = {
  name: "zurk",
  tagline: msgid("Walk into a story, pocket everything, and talk your way to the end."),
  emblem,
  picture,
  figure,
  mount,
  editor: (host) => void new StoryEditor(host),
  highlight,
  hasNoFixes: true,
  typed: true,
};

type ZurkStage = Stage<Scene, View>;

// All in milliseconds.
const timeForAWord = 220;
const longestRead = 15_000;
const paces = { slowest: 1100, fastest: 300, whole: 30_000 };

function mount(stage: ZurkStage): Board {
  const { play, root, signal } = stage;
  const view = () => play.view;
  const playback = new Playback(play, signal, (moves) =>
    Math.max(paces.fastest, Math.min(paces.slowest, paces.whole / moves)),
  );
  const entered = (line: string) => {
    playback.stop();
    obey(stage, line);
  };
  const prompt = new Prompt(view, entered, () => choices.update());
  const choices: Choices = new Choices(play.scene, view, prompt);
  const [story, map] = [new Story(signal), new MapPanel(play.scene, signal)];
  const keys = keyGuide([
    ["↑ ↓", t("earlier commands")],
    ["Tab", t("finish a word")],
    ["hint", t("if you are stuck")],
  ]);
  const foot = html("div", { class: "zurk-foot" }, prompt.element, mapSwitch(root), keys);
  fill(root, html("div", { class: "zurk-book" }, story.element, foot), choices.element, map.element);
  keepUp(stage, story, () => {
    prompt.write("");
    map.update(play.view);
  });
  prompt.focus();
  return {
    showHint: (hint) => choices.showHint(hint?.move ?? ""),
    followHint(hint) {
      play.do(hint.move);
      prompt.focus();
    },
    perform(solution) {
      prompt.blur();
      playback.start(solution);
    },
  };
}

/** The engine's mark for a line as it was typed, which its parser turns into plain commands. */
const typedMark = "> ";

/** Plays a line. The engine refuses one that is the page's to do, with the word for that. */
function obey({ play, say, askForHint }: ZurkStage, line: string): void {
  const metaCommands = new Map([
    ["hint", askForHint ?? (() => say(t("There are no hints here.")))],
    ["undo", () => (play.canUndo ? play.undo() : say(t("There is nothing to undo.")))],
    ["restart", () => play.restart()],
    ["quit", () => say(t("There is no need to quit: you can leave whenever you like, and your place is kept."))],
  ]);
  const refusal = play.do(typedMark + line);
  if (refusal) (metaCommands.get(refusal) ?? (() => say(sentence(refusal))))();
}

/** Shows each position as it comes, in print, sounds and speech. */
function keepUp({ play, signal, celebrate }: ZurkStage, story: Story, showRest: () => void): void {
  let last = play.view;
  let celebration = 0;
  const finish = () => {
    clearTimeout(celebration);
    celebrate();
  };
  const tell = (onward: boolean) =>
    story.update(play.view.turns, play.split(play.solution), onward, ending(play, finish));
  tell(false);
  showRest();
  signal.addEventListener("abort", () => clearTimeout(celebration));
  play.onChange((change) => {
    tell(change === "move");
    const { latest } = story;
    showRest();
    announce(answerOf(latest) + (play.won || play.lost ? ` ${t("The end.")}` : ""));
    if (change === "move") sound(soundOf(last, play.view, latest));
    last = play.view;
    clearTimeout(celebration);
    // The last words are the reward, so there is time to read them before they are covered.
    if (play.won)
      celebration = setTimeout(finish, Math.min(wordsOf(answerOf(latest)).length * timeForAWord, longestRead));
  });
}

function ending(play: Play<Scene, View>, finish: () => void): Child {
  if (play.won)
    return [html("h2", {}, t("The End")), button(t("Close the book"), finish, { icon: "star", kind: "primary" })];
  const takeBack = button(t("Take that back"), () => play.undo(), { icon: "undo", kind: "primary" });
  return play.lost && [html("h2", {}, t("An Unhappy End")), takeBack];
}

function soundOf(from: View, to: View, { entries }: Turn): Sound {
  if (to.status !== "unfinished") return to.status === "won" ? "score" : "crash";
  if (entries.some((entry) => entry.kind === "warning")) return "refuse";
  if (to.inventory.some((thing) => !from.inventory.includes(thing))) return "take";
  if (to.inventory.length < from.inventory.length) return "remove";
  return to.visited.length > from.visited.length ? "place" : "tap";
}

/** A narrow screen has room for the story or the map. */
function mapSwitch(root: HTMLElement): HTMLElement {
  const flip = () => set(control, { "aria-pressed": root.toggleAttribute("data-map") });
  const control: HTMLElement = button(t("Map"), flip, { kind: "zurk-map-switch" });
  return set(control, { "aria-pressed": false });
}
