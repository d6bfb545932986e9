import { button, type Look } from "../ui/controls";
import { type Child, hasModifier, html, onKey, set } from "../ui/dom";
import type { IconName } from "../ui/icons";
import { t } from "../ui/words";
import type { GameUi, Stage } from "./game";

/** How a toolbar's button looks. In a typed game its letter is no shortcut. */
export function toolLook(game: GameUi, icon: IconName, key: string): Look {
  return { icon, kind: "compact", key: game.typed ? undefined : key };
}

/** Undo, redo, restart and hint, as far as the game has them, with their keys. */
export function toolbar({ play, signal, askForHint }: Stage, game: GameUi, ...more: Child[]): HTMLElement {
  const undo = button(t("Undo"), () => play.undo(), toolLook(game, "undo", "Z"));
  const redo = button(t("Redo"), () => play.redo(), toolLook(game, "redo", "Y"));
  const restart = button(t("Restart"), () => play.restart(), toolLook(game, "restart", "R"));
  const hint =
    askForHint && button(game.hintLabel ? t(game.hintLabel) : t("Hint"), askForHint, toolLook(game, "hint", "H"));
  const hasUndo = play.pace !== "real-time";
  const keys = new Map(Object.entries({ r: restart, h: hint, ...(hasUndo && { z: undo, y: redo }) }));
  onKey(signal, (event) => {
    const key = event.key.toLowerCase();
    const control = keys.get(key === "z" && event.shiftKey ? "y" : key);
    if (!control || (hasModifier(event) && control !== undo && control !== redo)) return false;
    control.click();
    return true;
  });
  // They stay focusable, so that the keyboard is not dropped when the last move is undone.
  const refresh = () => {
    set(undo, { "aria-disabled": !play.canUndo });
    set(redo, { "aria-disabled": !play.canRedo });
  };
  refresh();
  play.onChange(refresh);
  return html("div", { class: "toolbar" }, hasUndo && [undo, redo], restart, hint, more);
}
