import type { Entry } from "../engine/types.gen";
import { lasting } from "../ui/storage";

/** What a shipped game keeps in the browser. Later releases read it too, so a field may only be added. */
interface Stored {
  format: 1;
  /** The hashes of the levels that have been won. */
  won: string[];
  /** How many levels are open, which outlasts the author's changes to them. */
  open: number;
  /** Where Continue leads: the level with the hash or, once that is gone, the one at the index. */
  place?: { hash: string; index: number; work: string };
}

/** A player's way through a shipped game. It is read afresh each time, since another tab may have played on. */
export class Save {
  private readonly key: string;

  constructor(
    name: string,
    private readonly levels: Entry[],
  ) {
    this.key = `shipped.${name}`;
  }

  /** The level to continue at, with the play so far. */
  get place(): { index: number; work?: string } | undefined {
    const { place } = this.read();
    if (!place) return undefined;
    const isIt = (entry?: Entry) => entry?.hash === place.hash;
    const index = isIt(this.levels[place.index]) ? place.index : this.levels.findIndex(isIt);
    return index >= 0 ? { index, work: place.work } : { index: Math.min(place.index, this.levels.length - 1) };
  }

  /** For each level that is open, from the first, whether it has been won. */
  get openLevels(): boolean[] {
    const { won, open } = this.read();
    const hashes = new Set(won);
    const isWon = this.levels.map(({ hash }) => hashes.has(hash));
    return isWon.slice(0, Math.max(open, (this.place?.index ?? 0) + 1));
  }

  keep(index: number, work: string): void {
    const stored = this.read();
    const place = { hash: this.levels[index]?.hash ?? "", index, work };
    this.write({ ...stored, place, open: Math.max(stored.open, index + 1) });
  }

  /** Continue then leads to the next level, if there is one. */
  keepWin(index: number, next: number): void {
    const stored = this.read();
    const won = [...new Set([...stored.won, this.levels[index]?.hash ?? ""])];
    this.write({ ...stored, won, place: undefined });
    const following = this.levels[next];
    if (following) this.keep(next, following.start);
  }

  private read(): Stored {
    const fresh: Stored = { format: 1, won: [], open: 1 };
    try {
      return { ...fresh, ...JSON.parse(lasting.get(this.key) ?? "{}") };
    } catch {
      return fresh;
    }
  }

  private write(stored: Stored): void {
    lasting.set(this.key, JSON.stringify(stored));
  }
}
