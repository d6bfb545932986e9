import { call } from "../engine/engine";
import type { Bundle, Entry, LevelMark } from "../engine/types.gen";
import { marksOf } from "../play/marks";
import type { App } from "../routing/app";
import { html } from "../ui/dom";
import { icon } from "../ui/icons";
import { bundleOf } from "./catalog";

/** A level's picture, drawn once it scrolls into view. */
export function pictureOf(app: App, entry: Entry, signal: AbortSignal, catalog = app.library.catalog): HTMLElement {
  const frame = html("div", { class: `picture picture-${entry.game}`, "aria-hidden": true });
  const watcher = new IntersectionObserver((sightings) => {
    if (!sightings.some((sighting) => sighting.isIntersecting)) return;
    watcher.disconnect();
    // One task a picture, so that a long campaign does not freeze the page.
    const marks = marksOf(entry.finding);
    setTimeout(() => signal.aborted || frame.append(drawPicture(app, entry.game, bundleOf(catalog, entry), { marks })));
  });
  watcher.observe(frame);
  signal.addEventListener("abort", () => watcher.disconnect());
  return frame;
}

/** A level at its start, or at the position that solution text reaches. */
export function drawPicture(
  app: App,
  name: string,
  bundle: Bundle,
  shown: { solution?: string; marks?: LevelMark[] } = {},
): Element {
  const game = app.game(name);
  const loaded = call("load", bundle);
  if (!game || !loaded.level) return icon("warning");
  const position = call("open", { level: loaded.level, solution: shown.solution ?? loaded.info.start });
  call("close", position.session);
  call("close", loaded.level);
  return game.picture(loaded.scene, position.view, shown.marks);
}
