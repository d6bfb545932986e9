import { keyName } from "../ui/controls";
import { hasModifier, html, onKey, set } from "../ui/dom";
import { type IconName, icon } from "../ui/icons";
import { t } from "../ui/words";

type Name = "jump" | "glide";

// By place on the keyboard, so that they sit under the same fingers in every layout.
const keys = new Map<string, Name>([
  ["Space", "jump"],
  ["ArrowUp", "jump"],
  ["KeyW", "jump"],
  ["ArrowRight", "glide"],
  ["KeyD", "glide"],
]);

/** What holds a button for the player from a pause onwards, so that the pause cuts no jump short. */
const latch = "latch";

/** One button, which any number of keys and fingers may hold. */
class Button {
  readonly holders = new Set<string>();
  /** Each tick takes one change, so that no press or release is lost, however short. */
  private changes: boolean[] = [];
  private down = false;

  hold(holder: string): void {
    if (this.holders.size === 0) this.changes.push(true);
    this.holders.add(holder);
    if (holder !== latch) this.holders.delete(latch);
  }

  release(holder: string): void {
    if (this.holders.delete(holder) && this.holders.size === 0) this.changes.push(false);
  }

  tick(): boolean {
    this.down = this.changes.shift() ?? this.down;
    return this.down;
  }

  clear(): void {
    this.holders.clear();
    this.changes = [];
    this.down = false;
  }
}

export interface ButtonListener {
  /** Called before any press or release, with its time, so that the ticks before it can be played without it. */
  catchUp(time: number): void;
  /** Returns false if the press was used for something other than steering. */
  pressed(time: number): boolean;
}

/** Jump and Glide: from the keyboard, from two pads, and from the mouse's two buttons on the course. */
export class Buttons {
  private readonly buttons = { jump: new Button(), glide: new Button() };
  private readonly pads = { jump: pad("jump", t("Jump"), "up", "Space"), glide: pad("glide", t("Glide"), "next", "→") };
  readonly element = html("div", { class: "runner-pads", dir: "ltr" }, this.pads.glide, this.pads.jump);

  constructor(
    course: HTMLElement,
    signal: AbortSignal,
    private readonly listener: ButtonListener,
  ) {
    onKey(signal, (event) => {
      const name = hasModifier(event) ? undefined : keys.get(event.code);
      if (name && !event.repeat) this.hold(name, event.code, event);
      return name !== undefined;
    });
    addEventListener("keyup", (event) => this.release(event.code, event), { signal });
    this.watchPointers(course, "jump");
    for (const name of ["jump", "glide"] as const) {
      this.watchPointers(this.pads[name], name);
      this.pads[name].addEventListener("click", (event) => {
        // A screen reader or a switch clicks without a pointer.
        if (event.detail > 0) return;
        this.hold(name, "click", event);
        this.release("click", event);
      });
    }
  }

  /** The engine's move for the next tick. */
  nextTick(): string {
    return `tick${this.buttons.jump.tick() ? " jump" : ""}${this.buttons.glide.tick() ? " glide" : ""}`;
  }

  /** Forgets all that is held. */
  clear(): void {
    for (const button of this.all) button.clear();
  }

  /** Keeps whatever is down held, until the player takes it up again or `unlatch` is called. */
  latch(): void {
    for (const button of this.all) if (button.holders.size > 0) button.hold(latch);
  }

  get isLatched(): boolean {
    return this.all.some((button) => button.holders.has(latch));
  }

  unlatch(): void {
    for (const button of this.all) button.release(latch);
  }

  /** Leaves the buttons that the player still holds to the player. */
  resume(): void {
    for (const button of this.all) if (button.holders.size > 1) button.release(latch);
  }

  /** Lets go of all but the latch, when the window can no longer hear of a release. */
  loseFocus(): void {
    for (const button of this.all) for (const holder of button.holders) if (holder !== latch) button.release(holder);
  }

  private get all(): Button[] {
    return Object.values(this.buttons);
  }

  /** Lights the pads that are held, or the one that a demonstration would hold. */
  light(shown?: Name): void {
    for (const name of ["jump", "glide"] as const)
      set(this.pads[name], { "data-held": name === shown || this.buttons[name].holders.size > 0 });
  }

  private watchPointers(surface: HTMLElement, name: Name): void {
    const update = (event: PointerEvent) => {
      // A mouse's second button comes as a move, not as a press, so each event is read for the button that changed.
      if (event.button !== 0 && event.button !== 2) return;
      const [meant, bit]: [Name, number] = event.button === 0 ? [name, 1] : ["glide", 2];
      const holder = `${event.pointerId} ${event.button}`;
      if (event.buttons & bit) this.hold(meant, holder, event);
      else this.release(holder, event);
    };
    surface.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      surface.setPointerCapture(event.pointerId);
      update(event);
    });
    surface.addEventListener("pointermove", update);
    surface.addEventListener("pointerup", update);
    surface.addEventListener("pointercancel", (event) => this.release(`${event.pointerId} 0`, event));
    surface.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  private hold(name: Name, holder: string, { timeStamp }: Event): void {
    this.listener.catchUp(timeStamp);
    if (this.listener.pressed(timeStamp)) this.buttons[name].hold(holder);
    // The press that ends a pause takes up the jump where it was.
    else for (const button of this.all) if (button.holders.has(latch)) button.hold(holder);
  }

  private release(holder: string, { timeStamp }: Event): void {
    this.listener.catchUp(timeStamp);
    for (const button of this.all) button.release(holder);
  }
}

function pad(name: Name, label: string, picture: IconName, key: string): HTMLButtonElement {
  const attributes = { type: "button", class: `button runner-pad runner-${name}`, tabindex: -1 };
  return html("button", attributes, icon(picture), label, html("kbd", { "aria-hidden": true }, keyName(key)));
}
