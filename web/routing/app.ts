import type { Library } from "../catalog/library";
import type { Prover } from "../engine/prover";
import { languageEvents, speakToPlayer } from "../language/choice";
import type { GameUi } from "../play/game";
import { bar, wayHome } from "../shell/bar";
import { notePars, progressEvents } from "../storage/progress";
import { type Child, fill, html } from "../ui/dom";
import { messageOf, t } from "../ui/words";
import { addressParts } from "./address";
import type { BareVisit } from "./visit";

/** One visit to an address. */
export interface Visit extends BareVisit {
  app: App;
}

/** Draws what is at an address, and returns false if there is nothing there. */
export type Screen = (visit: Visit) => boolean;

/** What every screen shares. */
export class App {
  private visit = new AbortController();

  constructor(
    readonly library: Library,
    /** For what the player is waiting on; the library has another for pars. */
    readonly prover: Prover,
    readonly games: GameUi[],
    private readonly screens: Map<string, Screen>,
    private readonly nowhere: Screen,
  ) {
    addEventListener("hashchange", () => {
      // First, since the next screen cannot take the focus from under a dialog.
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      scrollTo(0, 0);
      this.redraw();
    });
    progressEvents.addEventListener("player", () => this.redraw());
    languageEvents.addEventListener("change", () => this.redraw());
    library.addEventListener("proved", () => notePars(library.places.map(({ entry }) => entry)));
  }

  game(name: string): GameUi | undefined {
    return this.games.find((game) => game.name === name);
  }

  /** Draws the screen of the present address afresh. */
  redraw(): void {
    this.visit.abort();
    this.prover.cancel();
    this.visit = new AbortController();
    speakToPlayer();
    const [name = "", ...parts] = addressParts();
    const visit: Visit = { app: this, parts, signal: this.visit.signal, show };
    try {
      if (!this.screens.get(name)?.(visit)) this.nowhere(visit);
    } catch (failure) {
      show(
        t("Cannot be shown"),
        "sheet",
        bar(wayHome, t("This cannot be shown")),
        html("main", {}, html("p", {}, messageOf(failure))),
      );
      throw failure;
    }
  }
}

function show(title: string, className: string, ...children: Child[]): void {
  document.title = title ? `${title} · Playproof` : "Playproof";
  const root = document.getElementById("app") ?? document.body;
  fill(root, children).className = className;
}
