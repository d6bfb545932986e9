// Keys, swipes and the pad of buttons. Each gives a move's letter to one function.
import { isWatched } from "../play/playback";
import { type Look as ButtonLook, button } from "../ui/controls";
import { hasModifier, html, onKey, set } from "../ui/dom";
import { msgid, t } from "../ui/words";
import { shortestFrame } from "./screen";
import type { Look } from "./types.gen";

export const action = "x";
export const tick = "w";
export const restartKey = "c";

/** `held` is true if the move comes of keeping a key or button down. */
export type Press = (move: string, held: boolean) => void;

const inputs: Record<string, { label: string; keys: string[]; look?: ButtonLook }> = {
  u: { label: msgid("Up"), keys: ["arrowup", "w"], look: { icon: "up", kind: "bare" } },
  l: { label: msgid("Left"), keys: ["arrowleft", "a"], look: { icon: "back", kind: "bare" } },
  d: { label: msgid("Down"), keys: ["arrowdown", "s"], look: { icon: "down", kind: "bare" } },
  r: { label: msgid("Right"), keys: ["arrowright", "d"], look: { icon: "next", kind: "bare" } },
  [action]: { label: msgid("Action"), keys: ["x", " ", "enter", "c"], look: { key: "X" } },
  [tick]: { label: msgid("Wait"), keys: ["."], look: { key: "." } },
};

const leastSwipe = 24;

/**
 * Repeats what is held down, at the game's own pace. In real time that starts at once, and several take turns.
 * Otherwise only the keyboard's own repeats count, so that a slow press is one move.
 */
export class Holding {
  private held: string[] = [];
  private timer = 0;
  private lastRepeat = 0;

  constructor(
    private readonly look: () => Look,
    private readonly press: Press,
    signal: AbortSignal,
  ) {
    signal.addEventListener("abort", () => this.release());
    addEventListener("blur", () => this.release(), { signal });
  }

  private get interval(): number {
    return Math.max(this.look().repeatInterval * 1000, shortestFrame);
  }

  hold(move: string): void {
    this.press(move, false);
    if (!this.look().tickInterval) return;
    this.held = [...this.held.filter((other) => other !== move), move];
    clearInterval(this.timer);
    this.timer = setInterval(() => this.repeatNext(), this.interval);
  }

  keyRepeated(move: string, time: number): void {
    if (this.look().tickInterval || time - this.lastRepeat < this.interval - shortestFrame) return;
    this.lastRepeat = time;
    this.repeat(move);
  }

  /** Lets go of one move, or of all. */
  release(move?: string): void {
    this.held = this.held.filter((other) => move !== undefined && other !== move);
    if (this.held.length === 0) clearInterval(this.timer);
  }

  private repeatNext(): void {
    const move = this.held.shift();
    if (move === undefined || !isWatched()) {
      this.release();
      return;
    }
    this.held.push(move);
    this.repeat(move);
  }

  private repeat(move: string): void {
    if (move !== action || !this.look().noRepeatAction) this.press(move, true);
  }
}

export function listenToKeys(holding: Holding, signal: AbortSignal): void {
  const moveOf = ({ key }: KeyboardEvent) =>
    Object.keys(inputs).find((move) => inputs[move]?.keys.includes(key.toLowerCase()));
  onKey(signal, (event) => {
    const move = hasModifier(event) ? undefined : moveOf(event);
    if (move && event.repeat) holding.keyRepeated(move, event.timeStamp);
    else if (move) holding.hold(move);
    return move !== undefined;
  });
  addEventListener("keyup", (event) => holding.release(moveOf(event) ?? ""), { signal });
}

/** A swipe moves that way once or, in real time, for as long as the finger stays down. A tap is the action. */
export function listenToSwipes(area: HTMLElement, holding: Holding, tap: (byTouch: boolean) => void): void {
  let from: PointerEvent | undefined;
  let swiped = "";
  // Chromium otherwise takes a quick swipe for a fling, and swallows the next tap to stop it.
  area.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  area.addEventListener("pointerdown", (event) => {
    [from, swiped] = [event.button === 0 ? event : undefined, ""];
    area.setPointerCapture(event.pointerId);
  });
  area.addEventListener("pointermove", (event) => {
    if (!from) return;
    const [x, y] = [event.clientX - from.clientX, event.clientY - from.clientY];
    if (Math.hypot(x, y) < leastSwipe) return;
    const move = Math.abs(x) > Math.abs(y) ? (x < 0 ? "l" : "r") : y < 0 ? "u" : "d";
    from = event;
    if (move === swiped) return;
    holding.release();
    swiped = move;
    holding.hold(move);
  });
  area.addEventListener("pointerup", (event) => from && !swiped && tap(event.pointerType !== "mouse"));
  area.addEventListener("lostpointercapture", () => {
    from = undefined;
    holding.release();
  });
}

export function pad(moves: string[], holding: Holding): HTMLElement {
  const controls = Object.entries(inputs).map(([move, { label, look }]) => {
    if (!moves.includes(move)) return null;
    const control = set(
      button(t(label), () => {}, look),
      { "data-move": move },
    );
    control.addEventListener("pointerdown", (event) => event.button === 0 && holding.hold(move));
    for (const end of ["pointerup", "pointerleave", "pointercancel"])
      control.addEventListener(end, () => holding.release(move));
    control.addEventListener("contextmenu", (event) => event.preventDefault());
    // A click that no pointer made comes from the keyboard, or from a screen reader.
    control.addEventListener("click", ({ detail }) => {
      if (detail === 0) holding.hold(move);
      holding.release(move);
    });
    return control;
  });
  return html("div", { class: "script-pad", dir: "ltr", role: "group", "aria-label": t("Moves") }, controls);
}
