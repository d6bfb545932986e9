// Keys, the pad of buttons, and presses and swipes on the board. Each gives moves to one function.
import { button } from "../ui/controls";
import { hasModifier, html, onKey, set } from "../ui/dom";
import { directionName, t } from "../ui/words";
import { type Field, turnTime } from "./field";
import type { Marks } from "./marks";
import type { Point } from "./types.gen";
import { sameCell, wait, wayAlong, ways } from "./ways";

type Move = (move: string) => void;

const leastSwipe = 24;

export function listenToKeys(signal: AbortSignal, move: Move, toggleClock: () => void): void {
  let lastMoved = 0;
  onKey(signal, (event) => {
    const key = event.key.toLowerCase();
    const letter = key === " " || key === wait ? wait : ways.find((way) => way.keys.includes(key))?.move;
    if (hasModifier(event) || (!letter && key !== "p")) return false;
    if (!letter) {
      if (!event.repeat) toggleClock();
    } else if (!event.repeat || event.timeStamp - lastMoved > turnTime * 0.8) {
      // A held key walks at the pace that turns are drawn.
      lastMoved = event.timeStamp;
      move(letter);
    }
    return true;
  });
}

export function pad(move: Move, hasGirl: boolean): HTMLElement {
  const steps = ways.map((way) => {
    const control = button(t("Step {direction}", { direction: directionName(way.name) }), () => move(way.move), {
      icon: "next",
      kind: "bare",
    });
    return set(control, { "data-facing": way.name, "data-move": way.move, disabled: !hasGirl });
  });
  const rest = set(
    button(t("Wait"), () => move(wait), { key: "Space" }),
    { "data-move": wait },
  );
  return html("div", { class: "walrus-pad", dir: "ltr", role: "group", "aria-label": t("Moves") }, steps, rest);
}

/**
 * A swipe steps that way. A press steps towards its cell, or waits if that is the girl's.
 * A finger cannot hover, so its tap on a block explains the block instead.
 */
export function listenToPointer(field: Field, marks: Marks, move: Move, girl: () => Point | null): void {
  const { canvas } = field;
  let down: PointerEvent | undefined;
  // Chromium otherwise takes a quick swipe for a fling, and swallows the next tap to stop it.
  canvas.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  canvas.addEventListener("pointerdown", (event) => {
    down = event.button === 0 ? event : undefined;
  });
  canvas.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") marks.explain(field.cellAt(event));
  });
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") marks.explain(null);
  });
  canvas.addEventListener("pointerup", (event) => {
    if (!down) return;
    const [across, along] = [event.clientX - down.clientX, event.clientY - down.clientY];
    const [cell, from] = [field.cellAt(event), girl()];
    down = undefined;
    if (Math.hypot(across, along) >= leastSwipe) {
      move(wayAlong(across, along).move);
    } else if (event.pointerType === "mouse" || !marks.explain(cell)) {
      move(!from || sameCell(cell, from) ? wait : wayAlong(cell.x - from.x, cell.y - from.y).move);
    }
  });
}
