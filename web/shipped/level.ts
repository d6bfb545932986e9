import { bundleOf } from "../catalog/catalog";
import { Play } from "../engine/play";
import { briefing, briefOf, titleOf } from "../language/levels";
import type { Cover, Stage } from "../play/game";
import { Hints } from "../play/hints";
import { Messages } from "../play/messages";
import { toolbar } from "../play/toolbar";
import { button, showDialog } from "../ui/controls";
import { announce, type Child, hasModifier, html, onKey, set } from "../ui/dom";
import { muteButton, sound } from "../ui/sound";
import { t } from "../ui/words";
import type { Shipped } from "./game";

/** Where the author has taken undo away, a warning that no win is left offers no way back. */
class WarningsWithoutRewind extends Messages {
  override warn(text: string): void {
    super.warn(text);
  }
}

export function playLevel(shipped: Shipped, index: number, work?: string): void {
  const signal = shipped.leave();
  const { entry, game, loaded } = shipped.load(index);
  const play = new Play(loaded, signal);
  const cover = game.cover?.(play.scene);
  const next = () => game.nextLevel?.(play.view) ?? index + 1;
  resume(play, work);
  keepSaved(shipped, index, next, play);
  const goOn = () => (shipped.levels[next()] ? playLevel(shipped, next()) : shipped.showTitle(true));
  const messages = new (cover?.undo === false ? WarningsWithoutRewind : Messages)(briefing(entry));
  const stage: Stage = {
    play,
    signal,
    asAuthored: true,
    root: html("div", { class: `stage stage-${game.name}` }),
    say: (text) => messages.show(text),
    attempt() {},
    celebrate: cover ? goOn : () => offerToGoOn(goOn, next() < shipped.levels.length),
    askForHint: shipped.hints ? () => void hints?.give() : undefined,
  };
  const menu = button(t("Menu"), () => shipped.showTitle(), { icon: "back", kind: "quiet bare", key: "Esc" });
  const heading = html("h1", { dir: "auto", class: cover && "unseen" }, titleOf(entry));
  const tools = cover ? authorsTools(stage, cover) : toolbar(stage, game);
  shipped.show(
    cover ? "shipped-level" : "level",
    cover,
    html("header", { class: "bar" }, menu, heading, tools, muteButton()),
    html("main", {}, messages.element, stage.root),
  );
  announce(`${titleOf(entry)}. ${briefOf(entry)}`);
  play.onChange(() => messages.clear());
  const board = game.mount(stage);
  onKey(signal, ({ key }) => {
    if (key === "Escape") menu.click();
    return key === "Escape";
  });
  const bundle = bundleOf(shipped.catalog, entry);
  const knownPlan = () => entry.finding?.solution ?? "";
  const hints = shipped.hints
    ? new Hints({ play, board, messages, prover: shipped.prover, bundle, knownPlan, used() {} })
    : undefined;
  if (play.pace === "turn-based") hints?.keepLookout(signal);
}

function resume(play: Play, work?: string): void {
  try {
    if (work && play.pace !== "real-time") play.open(work);
  } catch {
    // A play that no longer fits the level leaves it at its start.
  }
}

function keepSaved({ save }: Shipped, index: number, next: () => number, play: Play): void {
  const keep = () => {
    if (play.won) save.keepWin(index, next());
    else save.keep(index, play.pace === "real-time" ? play.info.start : play.solution);
  };
  keep();
  play.onChange(keep);
}

/** Only the keys that the author allows, and none of them once the level is won. */
function authorsTools({ play, signal, askForHint }: Stage, { undo, restart }: Cover): Child {
  const tool = (label: string, icon: "undo" | "restart" | "hint", key: string, action: () => void) =>
    button(label, () => play.won || action(), { icon, kind: "quiet bare", key });
  const tools = {
    z: undo && tool(t("Undo"), "undo", "Z", () => play.undo()),
    r: restart && tool(t("Restart"), "restart", "R", () => play.restart()),
    h: askForHint && tool(t("Hint"), "hint", "H", askForHint),
  };
  const byKey = new Map(Object.entries({ ...tools, u: tools.z }));
  onKey(signal, (event) => {
    const control = byKey.get(event.key.toLowerCase());
    if (!control || (hasModifier(event) && event.key !== "z")) return false;
    if (!event.repeat || control === tools.z) control.click();
    return true;
  });
  return html("div", { class: "toolbar" }, Object.values(tools));
}

function offerToGoOn(goOn: () => void, hasNext: boolean): void {
  sound("win");
  const onward = button(hasNext ? t("Next level") : t("Finish"), goOn, { icon: "next", kind: "primary" });
  const stay = button(t("Stay here"), () => dialog.close());
  const dialog = showDialog(
    t("You did it!"),
    "success",
    html("div", { class: "row" }, stay, set(onward, { autofocus: true })),
  );
}
