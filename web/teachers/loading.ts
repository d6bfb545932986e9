import type { Visit } from "../routing/app";
import { type Child, fill, html, set } from "../ui/dom";

/** The main part of a screen that waits for the browser's database. It is marked as busy until it can be used. */
export function mainOnceLoaded<Stored>(
  { signal }: Visit,
  loading: Promise<Stored | undefined>,
  draw: (stored: Stored) => Child,
): HTMLElement {
  const main = set(html("main", {}), { "aria-busy": true });
  void loading.then((stored) => signal.aborted || fill(set(main, { "aria-busy": false }), stored && draw(stored)));
  return main;
}
