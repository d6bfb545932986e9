import { fill, html, prefersStillness, set, svg } from "../ui/dom";
import { t, tn } from "../ui/words";
import { Chart } from "./chart";
import type { Passage, Scene, View } from "./types.gen";
import { called, spoken } from "./words";

/** The rooms found so far. It scrolls to keep the player in the middle. */
export class MapPanel {
  private readonly chart: Chart;
  private readonly caption = html("h2", { class: "caption" });
  private readonly window = html("div", { class: "zurk-window", translate: "no", tabindex: 0, role: "img" });
  readonly element = html("section", { class: "zurk-map" }, this.caption, this.window, compassRose());

  constructor(
    private readonly scene: Scene,
    signal: AbortSignal,
  ) {
    this.chart = new Chart(scene);
    const watcher = new ResizeObserver(() => this.centre(false));
    watcher.observe(this.window);
    signal.addEventListener("abort", () => watcher.disconnect());
  }

  update({ visited, passages, room }: View): void {
    fill(
      this.caption,
      tn("Map: {found} of {n} room", "Map: {found} of {n} rooms", this.scene.rooms.length, { found: visited.length }),
    );
    fill(this.window, this.chart.draw({ rooms: visited, passages, here: room }));
    set(this.window, {
      "aria-label": `${t("You are here: {room}.", { room: called(this.scene, room) })} ${inWords(this.scene, passages)}`,
    });
    this.centre(!prefersStillness());
  }

  private centre(glide: boolean): void {
    const here = this.window.querySelector("[data-here]")?.getBoundingClientRect();
    if (!here) return;
    const frame = this.window.getBoundingClientRect();
    this.window.scrollBy({
      left: here.x + here.width / 2 - frame.x - frame.width / 2,
      top: here.y + here.height / 2 - frame.y - frame.height / 2,
      behavior: glide ? "smooth" : "instant",
    });
  }
}

function compassRose(): Element {
  return svg(
    "svg",
    { class: "zurk-rose", viewBox: "-22 -34 44 56", "aria-hidden": true },
    svg("circle", { r: 13 }),
    svg("path", { d: "M0-20l4 16 16 4-16 4-4 16-4-16-16-4 16-4zM-3.5-24v-8l7 8v-8" }),
  );
}

/** A map for those who cannot see it. */
export function inWords(scene: Scene, passages: Passage[]): string {
  return passages
    .map(({ from, command, to }) =>
      t("From {from}, {command} leads to {to}.", {
        from: called(scene, from),
        command: spoken(command),
        to: called(scene, to),
      }),
    )
    .join(" ");
}
