// A gamepad presses the keys that every game has already.

type Key = [key: string, code: string];

/** By their numbers in the standard layout. */
const buttonKeys: Record<number, Key> = {
  0: [" ", "Space"],
  1: ["z", "KeyZ"],
  2: ["h", "KeyH"],
  3: ["r", "KeyR"],
  9: ["Escape", "Escape"],
  12: ["ArrowUp", "ArrowUp"],
  13: ["ArrowDown", "ArrowDown"],
  14: ["ArrowLeft", "ArrowLeft"],
  15: ["ArrowRight", "ArrowRight"],
};
const [confirm, up, down, left, right] = [0, 12, 13, 14, 15];
const leastTilt = 0.6;
/** In milliseconds, as on a keyboard. */
const repeating = { after: 300, every: 40 };

export function listenToGamepads(): void {
  /** When each button that is down next repeats. */
  const held = new Map<number, number>();
  const poll = (now: number) => {
    const pressed = new Set(navigator.getGamepads().flatMap(pressedOn));
    for (const button of held.keys()) if (!pressed.has(button) && held.delete(button)) send("keyup", button);
    for (const button of pressed) {
      const due = held.get(button);
      if (due !== undefined && now < due) continue;
      held.set(button, now + (due === undefined ? repeating.after : repeating.every));
      send("keydown", button, due !== undefined);
    }
    requestAnimationFrame(poll);
  };
  addEventListener("gamepadconnected", () => requestAnimationFrame(poll), { once: true });
}

function pressedOn(gamepad: Gamepad | null): number[] {
  if (!gamepad) return [];
  const pressed = gamepad.buttons.flatMap((button, number) => (button.pressed ? number : []));
  const [x = 0, y = 0] = gamepad.axes;
  if (Math.hypot(x, y) < leastTilt) return pressed;
  return [...pressed, Math.abs(x) > Math.abs(y) ? (x < 0 ? left : right) : y < 0 ? up : down];
}

function send(type: "keydown" | "keyup", button: number, repeat = false): void {
  const [key, code] = buttonKeys[button] ?? [];
  const target = document.activeElement ?? document.body;
  if (button === confirm && target instanceof HTMLButtonElement) {
    // The browser presses a button only for a real key.
    if (type === "keydown" && !repeat) target.click();
  } else if (key) {
    target.dispatchEvent(new KeyboardEvent(type, { key, code, repeat, bubbles: true, cancelable: true }));
  }
}
