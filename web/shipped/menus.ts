import { call } from "../engine/engine";
import { titleOf } from "../language/levels";
import type { Cover } from "../play/game";
import { button, dress, keyGuide } from "../ui/controls";
import { hasModifier, html, onKey } from "../ui/dom";
import { muteButton } from "../ui/sound";
import { t } from "../ui/words";
import type { Shipped } from "./game";

export function titleScreen(shipped: Shipped, hasEnded: boolean): void {
  const signal = shipped.leave();
  const { cover, save, screens, title } = shipped;
  const { place } = save;
  const begin = (index: number, work?: string) => {
    cover?.sound("startgame");
    screens.level(shipped, index, work);
  };
  // A game may be one long level, so one slip of the hand does not lose the place in it.
  let mustAsk = Boolean(place?.work) && place?.work !== shipped.levels[place?.index ?? 0]?.start;
  const fresh = button(place || hasEnded ? t("New game") : t("Start game"), () => {
    if (mustAsk) dress(fresh, t("Press again to lose your place"));
    else begin(0);
    mustAsk = false;
  });
  const choices = [
    place && button(t("Continue"), () => begin(place.index, place.work)),
    fresh,
    save.openLevels.length > 1 && button(t("Levels"), () => screens.levels(shipped)),
  ];
  const menu = html("div", { class: "shipped-menu" }, choices);
  shipped.show(
    "shipped-title",
    cover,
    html(
      "header",
      {},
      !cover && firstPicture(shipped),
      html("h1", { dir: "auto" }, title),
      cover?.author && html("p", { dir: "auto" }, t("by {author}", { author: cover.author })),
      hasEnded && html("p", { class: "shipped-end" }, t("The end")),
    ),
    html("main", {}, menu, cover && howToPlay(cover, shipped.hints)),
    html("footer", {}, html("small", {}, t("Made with Playproof")), muteButton()),
  );
  chooseByKeys(menu, signal);
  if (!hasEnded) cover?.sound("titlescreen");
}

function howToPlay({ keys, byTouch }: Cover, hasHints: boolean): HTMLElement {
  if (matchMedia("(pointer: coarse)").matches) return html("p", {}, byTouch);
  return keyGuide(hasHints ? [...keys, ["H", t("hint")]] : keys);
}

function firstPicture(shipped: Shipped): Element {
  const { game, loaded } = shipped.load(0);
  const { session, view } = call("open", { level: loaded.level, solution: loaded.info.start });
  const picture = game.picture(loaded.scene, view);
  call("close", session);
  call("close", loaded.level);
  return html("div", { class: "shipped-picture", "aria-hidden": true }, picture);
}

/** Lists the levels that are open. One that is chosen here starts afresh. */
export function levelsScreen(shipped: Shipped): void {
  const signal = shipped.leave();
  const { cover, levels, save, screens } = shipped;
  const { openLevels } = save;
  const choices = levels.slice(0, openLevels.length).map((entry, index) => {
    const number = t("Level {number}", { number: index + 1 });
    const label = entry.title === `Level ${index + 1}` ? number : `${index + 1}. ${titleOf(entry)}`;
    return button(label, () => screens.level(shipped, index), { icon: openLevels[index] ? "check" : undefined });
  });
  const back = button(t("Back"), () => shipped.showTitle(), { icon: "back" });
  const menu = html("div", { class: "shipped-menu" }, choices, back);
  const tally = t("{open} of {all} are open.", { open: openLevels.length, all: levels.length });
  shipped.show(
    "shipped-title",
    cover,
    html("header", {}, html("h1", {}, t("Levels")), html("p", {}, tally)),
    html("main", {}, menu),
  );
  chooseByKeys(menu, signal, save.place?.index);
  onKey(signal, ({ key }) => {
    if (key === "Escape") back.click();
    return key === "Escape";
  });
}

const steps: Record<string, number> = { arrowup: -1, w: -1, arrowdown: 1, s: 1 };

/** The keys of play work a menu too. */
function chooseByKeys(menu: HTMLElement, signal: AbortSignal, first = 0): void {
  const choices = [...menu.querySelectorAll("button")];
  let chosen = 0;
  const choose = (index: number) => {
    chosen = (index + choices.length) % choices.length;
    for (const [i, choice] of choices.entries()) choice.toggleAttribute("data-chosen", i === chosen);
  };
  const go = (index: number) => {
    choose(index);
    choices[chosen]?.scrollIntoView({ block: "nearest" });
    // A frame that nobody has touched yet must not take the focus from the page around it.
    if (document.hasFocus()) choices[chosen]?.focus({ preventScroll: true });
  };
  for (const [i, choice] of choices.entries()) choice.addEventListener("focus", () => choose(i));
  if (first > 0 || document.hasFocus()) go(first);
  else choose(first);
  ignoreEarlierPresses(menu);
  // A key that is still down from the last move would otherwise press the button that has just taken the focus.
  menu.addEventListener(
    "keydown",
    (event) => event.repeat && !steps[event.key.toLowerCase()] && event.preventDefault(),
  );
  onKey(signal, (event) => {
    const key = event.key.toLowerCase();
    const step = steps[key];
    const presses = ["x", "c", " ", "enter"].includes(key);
    if (hasModifier(event) || (!step && !presses)) return false;
    if (step) go(chosen + step);
    else if (!event.repeat) choices[chosen]?.click();
    return true;
  });
}

/** The tap that closes a game's last message ends in a click, on whatever has come under the finger. */
function ignoreEarlierPresses(menu: HTMLElement): void {
  let isPressed = false;
  menu.addEventListener("pointerdown", () => {
    isPressed = true;
  });
  menu.addEventListener("click", (event) => event.detail > 0 && !isPressed && event.stopPropagation(), {
    capture: true,
  });
}
