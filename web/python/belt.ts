import { type Child, fill, html, set } from "../ui/dom";
import { figurine, gemArt, sizes } from "../ui/gems";
import { t } from "../ui/words";
import type { Frame } from "./types.gen";

export function sizeOf(gem: string): number {
  return sizes.indexOf(gem.split(" ")[1] ?? "") + 1;
}

export function gemList(gems: string[]): string {
  return gems.map((gem) => t(gem)).join(", ");
}

/** A gem with its size as a number. Its holder gives it a name. */
export function sizedGem(gem: string): Child {
  return [figurine(gemArt(gem), 22), html("b", { class: "python-size", "aria-hidden": true }, sizeOf(gem))];
}

/** The queue, which rides to the program, and from there to a goal or off the belt. */
export class Belt {
  readonly element = html("div", { class: "python-belt", dir: "ltr", role: "img" });
  private queue: string[] = [];
  private riders: HTMLElement[] = [];

  load(queue: string[], isFailing: boolean): void {
    this.queue = queue;
    this.riders = queue.map(() => html("span", { class: "python-rider" }));
    const caption = isFailing ? t("The queue that breaks it") : t("Your queue");
    set(this.element, { style: `--gems:${queue.length}`, "data-failing": isFailing });
    fill(
      this.element,
      html("span", { class: "python-belt-name", dir: "auto" }, caption),
      html("i", { class: "python-track" }),
      html("i", { class: "python-station" }),
      this.riders,
    );
  }

  /** With no frame, every gem waits. If the run is broken, the latest gem stays in view. */
  draw(frame: Frame | undefined, isBroken: boolean): void {
    const taken = frame?.gems ?? [];
    let kept = 0;
    for (const [i, rider] of [...this.riders.entries()].reverse()) {
      const name = taken[i]?.name ?? this.queue[i] ?? "";
      const isHeld = frame?.variables.some(({ gem }) => gem === i);
      let [place, slot] = ["belt", taken.length - 1 - i];
      if (taken[i]?.goal && !(isBroken && slot === 0)) [place, slot] = ["goal", 3];
      else if (slot > 0) [place, slot] = isHeld ? ["belt", ++kept] : ["dropped", 1];
      if (rider.dataset.gem !== name) fill(rider, sizedGem(name));
      set(rider, { style: `--slot:${slot}`, "data-place": place, "data-gem": name });
    }
    const waiting = this.queue.slice(taken.length);
    set(this.element, {
      "aria-label": waiting.length ? t("On the belt: {gems}", { gems: gemList(waiting) }) : t("The belt is empty."),
      "data-broken": isBroken,
    });
    this.element.style.setProperty("--taken", String(taken.length));
  }
}
