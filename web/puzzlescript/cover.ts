import type { Cover } from "../play/game";
import { t } from "../ui/words";
import { action } from "./input";
import { playSeed } from "./synth";
import type { Scene } from "./types.gen";

export function cover({ look, moves, noUndo, noRestart }: Scene): Cover {
  const keys: Cover["keys"] = [["← ↑ → ↓", t("cursor|move")]];
  if (moves.includes(action)) keys.push(["X", t("action")]);
  if (!noUndo) keys.push(["Z", t("undo")]);
  if (!noRestart) keys.push(["R", t("restart")]);
  return {
    author: look.author,
    background: look.background,
    text: look.text,
    undo: !noUndo,
    restart: !noRestart,
    keys,
    byTouch: moves.includes(action) ? t("Swipe to move, and tap to act.") : t("Swipe to move."),
    sound(event) {
      const seed = look.eventSounds[event];
      if (seed) playSeed(seed);
    },
  };
}
