// The walrus's mind beside the board: what the exit wants, its stack, and its display.
import { type Child, fill, html, set } from "../ui/dom";
import { icon } from "../ui/icons";
import { count } from "../ui/words";
import type { Scene, View } from "./types.gen";

/** A longer list shows only its two ends. */
const mostShown = 24;
const mostEmptySlots = 8;

/** Makes control characters visible, but keeps line breaks. */
function legible(text: string): string {
  return text.replace(/[^\n\P{Cc}]/gu, (char) => String.fromCharCode(0x2400 + Math.min(char.charCodeAt(0), 0x21)));
}

function listed<Item>(items: Item[], draw: (item: Item) => HTMLElement): HTMLElement[] {
  if (items.length <= mostShown) return items.map(draw);
  return [...items.slice(0, mostShown / 2).map(draw), html("li", {}, "…"), ...items.slice(-mostShown / 2).map(draw)];
}

function chips(values: number[], withLetters: boolean): HTMLElement[] {
  const letter = (value: number) => withLetters && value > 32 && value < 127 && String.fromCharCode(value);
  return listed(values, (value) =>
    html("li", { class: "walrus-chip", "data-letter": letter(value) || undefined }, value),
  );
}

export class Panels {
  private readonly wishes = html("div", { class: "walrus-wishes" });
  private readonly door = html("h2", { class: "caption" });
  private readonly values = html("ol", { class: "walrus-chips walrus-stack" });
  private readonly screen = html("pre", {
    class: "walrus-display",
    role: "group",
    tabindex: 0,
    "aria-label": "Display",
  });
  private readonly status = html("p", { class: "walrus-status" });
  private readonly name: string;
  private readonly spells: boolean;
  private shown?: View;
  readonly element: HTMLElement;

  constructor(private readonly scene: Scene) {
    this.name = scene.lifo ? "stack" : "queue";
    const uses = (chars: string) => [...chars].some((char) => char in scene.meanings);
    this.spells = uses('",');
    const part = (hidden: boolean, ...children: Child[]) => html("section", { hidden }, children);
    const order = `${scene.unlimited ? "no set size" : `holds ${scene.stackSize}`}, ${scene.lifo ? "newest" : "oldest"} taken first`;
    this.element = html(
      "div",
      { class: "panel walrus-mind", tabindex: 0, role: "group", "aria-label": "What the walrus knows" },
      part(false, this.door, this.wishes),
      part(
        !scene.wantsStack && Object.keys(scene.meanings).every((char) => "><^v@# ".includes(char)),
        html("h2", { class: "caption" }, this.name, " ", html("small", {}, order)),
        this.values,
      ),
      part(!scene.winDisplay && !uses(".,"), html("h2", { class: "caption" }, "Display"), this.screen),
      this.status,
    );
  }

  update(view: View, won: boolean): void {
    fill(
      this.door,
      "The exit ",
      html("b", { class: "walrus-door", "data-open": view.exitOpen }, view.exitOpen ? "open" : "shut"),
    );
    fill(this.wishes, this.wishList(view));
    if (String(view.stack) !== String(this.shown?.stack)) this.showStack(view.stack);
    fill(this.screen, legible(view.display)).scrollTop = this.screen.scrollHeight;
    set(fill(this.status, html("b", {}, count(view.turns, "turn")), " ", statusOf(view, won)), {
      "data-held": view.walrus.held,
    });
    this.shown = view;
  }

  private wishList({ stackMet, displayMet }: View): Child {
    const { wantsStack, winStack, winDisplay, wish } = this.scene;
    const line = (met: boolean, label: string, items: HTMLElement[]) =>
      html(
        "div",
        { class: "walrus-wish", "data-met": met },
        icon(met ? "check" : "cross"),
        html("span", { class: "unseen" }, met ? "Met: " : "Not met: "),
        label,
        html("ol", { class: "walrus-chips" }, items),
      );
    const letter = (char: string) =>
      html("li", { class: "walrus-letter" }, legible(char.replace(" ", "␣").replace("\n", "↵")));
    return [
      wantsStack &&
        line(stackMet, `Wants ${winStack.length ? "the" : "an empty"} ${this.name}`, chips(winStack, false)),
      winDisplay && line(displayMet, "Wants to read", listed([...winDisplay], letter)),
      !wantsStack && !winDisplay && wish,
    ];
  }

  private showStack(stack: number[]): void {
    const filled = chips(stack, this.spells);
    filled.at(this.scene.lifo ? -1 : 0)?.toggleAttribute("data-next");
    const free = Math.max(Math.min(this.scene.stackSize, mostEmptySlots) - stack.length, 0);
    const slots = Array.from({ length: free }, () => html("li", { class: "walrus-slot", "aria-hidden": true }));
    fill(this.values, filled, slots);
  }
}

export function statusOf({ walrus }: View, won: boolean): string {
  if (won) return "The walrus is home!";
  if (walrus.stringMode && !walrus.held)
    return `The walrus is collecting letters in string mode, heading ${walrus.facing}.`;
  return walrus.why || `The walrus is heading ${walrus.facing}.`;
}
