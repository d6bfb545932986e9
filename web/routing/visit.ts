import type { Child } from "../ui/dom";

/** One visit to an address, as a game's own screen sees it. */
export interface BareVisit {
  /** The address after the screen's name. */
  parts: string[];
  /** Aborts when the visit ends. */
  signal: AbortSignal;
  /** Puts the screen on the page. */
  show(title: string, className: string, ...children: Child[]): void;
}
