import { bundleOf, entriesOf } from "../catalog/catalog";
import { call } from "../engine/engine";
import type { Prover } from "../engine/prover";
import type { Catalog, Entry, Loaded } from "../engine/types.gen";
import { titleOf } from "../language/levels";
import type { Cover, GameUi } from "../play/game";
import { type Child, fill, set } from "../ui/dom";
import { Save } from "./save";

export interface Screens {
  title(shipped: Shipped, hasEnded: boolean): void;
  levels(shipped: Shipped): void;
  /** Without `work` the level starts afresh. */
  level(shipped: Shipped, index: number, work?: string): void;
}

/** One campaign as its author's own game. It has no addresses, so a frame adds nothing to its host's history. */
export class Shipped {
  readonly levels: Entry[];
  readonly title: string;
  readonly hints: boolean;
  /** That of the first level's game, if its author has a say in how it looks. */
  readonly cover?: Cover;
  readonly save: Save;
  private leaving = new AbortController();

  constructor(
    readonly catalog: Catalog,
    private readonly games: GameUi[],
    readonly prover: Prover,
    readonly screens: Screens,
  ) {
    const [campaign = { title: "", hints: false }] = catalog.campaigns;
    this.levels = entriesOf(catalog);
    this.hints = campaign.hints;
    this.save = new Save(campaign.title, this.levels);
    const first = this.load(0);
    this.cover = first.game.cover?.(first.loaded.scene);
    call("close", first.loaded.level);
    const byline = `, by ${this.cover?.author}`;
    this.title = campaign.title.endsWith(byline) ? campaign.title.slice(0, -byline.length) : titleOf(campaign);
  }

  load(index: number): { entry: Entry; game: GameUi; loaded: Loaded } {
    const entry = this.levels[index];
    const game = this.games.find(({ name }) => name === entry?.game);
    if (!entry || !game) throw new Error(`there is no level ${index + 1}`);
    return { entry, game, loaded: call("load", bundleOf(this.catalog, entry)) };
  }

  showTitle(hasEnded = false): void {
    this.screens.title(this, hasEnded);
  }

  /** Ends the screen that is up, and gives the signal that will end the next. */
  leave(): AbortSignal {
    this.leaving.abort();
    this.prover.cancel();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    this.leaving = new AbortController();
    return this.leaving.signal;
  }

  show(className: string, cover: Cover | undefined, ...children: Child[]): void {
    const { body } = document;
    body.classList.toggle("authored", cover !== undefined);
    set(body, { style: cover && `--ground:${cover.background};--lettering:${cover.text}` });
    fill(set(document.getElementById("app") ?? body, { class: className }), children);
  }
}
