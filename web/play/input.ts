// Where keys and presses go, for the whole page. A game marks the element that takes its keys with `data-keys`.
import { controlSelector, fieldSelector, hasModifier, topLayer } from "../ui/dom";

/** Two presses this close, in milliseconds and pixels, are a double click. */
const doubleClick = { time: 500, distance: 12 };

export function routeInput(): void {
  keepClickedControlsUnfocused();
  giveKeysToTheGame();
  ignoreSecondClicksOnNewScreens();
  ignoreClicksBegunBeneath();
}

function keyTaker(): HTMLElement | undefined {
  return [...topLayer().querySelectorAll<HTMLElement>("[data-keys]")].find((each) => each.offsetParent !== null);
}

function leave(control: HTMLElement): void {
  const taker = keyTaker();
  const wouldRaiseKeyboard = taker?.matches(fieldSelector) && matchMedia("(pointer: coarse)").matches;
  if (taker && !wouldRaiseKeyboard) taker.focus({ preventScroll: true });
  else control.blur();
}

function focusedControl(): HTMLElement | undefined {
  const focused = document.activeElement;
  return focused instanceof HTMLElement && focused.matches(controlSelector) && !focused.closest("dialog")
    ? focused
    : undefined;
}

/** A control that kept the focus after a click would take the next Space or Enter for itself. */
function keepClickedControlsUnfocused(): void {
  let clicking = false;
  const release = () => {
    const control = focusedControl();
    if (control && clicking) leave(control);
  };
  const finish = () => {
    clicking = false;
  };
  const begin = () => {
    clicking = true;
    // A control that was reached by Tab gets no new focus event when it is clicked.
    release();
  };
  addEventListener("mousedown", begin, { capture: true });
  addEventListener("focusin", release);
  addEventListener("click", () => setTimeout(finish), { capture: true });
  addEventListener("keydown", finish, { capture: true });
}

function giveKeysToTheGame(): void {
  // In a game that is typed, every plain character belongs to its field, and none is a shortcut.
  const type = (event: KeyboardEvent) => {
    const isText = /^(.|Backspace|Dead|Enter)$/u.test(event.key) && !hasModifier(event);
    const pressesControl = (event.key === " " || event.key === "Enter") && focusedControl();
    if (!isText || pressesControl || document.activeElement?.matches(fieldSelector)) return;
    const taker = keyTaker();
    if (taker?.matches(fieldSelector)) taker.focus({ preventScroll: true });
  };
  addEventListener("keydown", type, { capture: true });
  // Whoever tabs to a button and then plays on has gone back to the game.
  addEventListener("keydown", ({ defaultPrevented, target }) => {
    const control = focusedControl();
    if (defaultPrevented && control && control === target) leave(control);
  });
}

/**
 * The second half of a double click was aimed at what the first half has taken away.
 * A control marked `data-repeatable` is in the same place on each screen, and is meant to be pressed twice.
 */
function ignoreSecondClicksOnNewScreens(): void {
  let last: { press: PointerEvent; screen: Element | null; address: string } | undefined;
  let ignoring = false;
  const judge = (press: PointerEvent) => {
    const screen = topLayer().firstElementChild;
    const isRepeatable = press.target instanceof Element && press.target.closest("[data-repeatable]") !== null;
    ignoring =
      last !== undefined &&
      !isRepeatable &&
      (last.screen !== screen || last.address !== location.hash) &&
      press.timeStamp - last.press.timeStamp < doubleClick.time &&
      Math.hypot(press.clientX - last.press.clientX, press.clientY - last.press.clientY) < doubleClick.distance;
    last = ignoring ? undefined : { press, screen, address: location.hash };
  };
  const ignore = (event: MouseEvent) => {
    const byKeyboard = event.type === "click" && event.detail === 0;
    if (!ignoring || byKeyboard) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    ignoring = event.type !== "click";
  };
  addEventListener("pointerdown", judge, { capture: true });
  for (const type of ["pointerdown", "pointerup", "click"] as const) addEventListener(type, ignore, { capture: true });
}

/** A finger's click comes after it has lifted, and lands on any dialog that the lifting has opened. */
function ignoreClicksBegunBeneath(): void {
  let pressed: Element | undefined;
  const note = () => {
    pressed = topLayer();
  };
  const ignore = (event: MouseEvent) => {
    if (event.detail === 0 || !pressed || pressed === topLayer()) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("pointerdown", note, { capture: true });
  // A screen reader's click may have no press before it.
  const forget = () =>
    setTimeout(() => {
      pressed = undefined;
    });
  addEventListener("click", forget, { capture: true });
  for (const type of ["mousedown", "click"] as const) addEventListener(type, ignore, { capture: true });
}
