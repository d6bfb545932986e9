import type { Prover } from "../engine/prover";
import type { About, Bundle, Campaign, Catalog, Entry, Finding } from "../engine/types.gen";
import { addressOf } from "../routing/address";
import { t } from "../ui/words";
import { bundleOf, joined, only } from "./catalog";

/** A level in its campaign. */
export interface Place {
  campaign: Campaign;
  entry: Entry;
}

export function placeAddress(screen: string, { campaign, entry }: Place): string {
  return addressOf(screen, campaign.id, entry.path);
}

const secondsForAPar = 20;

/**
 * The page's campaigns, with what has been proved of their levels. Fires "proved" as more is known, and "replaced" when
 * files have changed on disk: a screen that sees to that itself cancels the event, and any other is drawn afresh.
 */
export class Library extends EventTarget {
  /** What is on show: the page's own levels, or a pupil's hand of them, and then those of links. */
  catalog: Catalog;
  /** The hashes of the page's own levels that are on show, if not all are. */
  hand?: string[];
  linked: Catalog[] = [];
  private waiting: Entry[] = [];
  private proving?: Entry;
  private catalogText: string;
  private changed?: () => void;

  constructor(
    public own: Catalog,
    private readonly prover: Prover,
  ) {
    super();
    this.catalog = own;
    this.catalogText = JSON.stringify(own);
  }

  showOnly(hand: string[]): void {
    this.hand = hand;
    this.compose();
  }

  /** Adds the campaign of a link, unless it is here already. */
  link(opened: Catalog): void {
    if (!this.campaign(opened.campaigns[0]?.id)) this.linked.push(opened);
    this.compose();
  }

  private compose(): void {
    const { own, hand } = this;
    this.catalog = joined(hand ? only(own, ({ hash }) => hand.includes(hash)) : own, ...this.linked);
  }

  get places(): Place[] {
    return this.catalog.campaigns.flatMap((campaign) => campaign.levels.map((entry) => ({ campaign, entry })));
  }

  campaign(id: string | undefined): Campaign | undefined {
    return this.catalog.campaigns.find((campaign) => campaign.id === id);
  }

  /** Finds a level by the parts of its address. */
  place([id, ...path]: string[]): Place | undefined {
    const campaign = this.campaign(id);
    const named = path.join("/");
    // A file of many levels stands for its first. While it has errors it is one entry, which stands for them all.
    const isNear = (level: Entry) => fileOf(level) === named || level.path === named.replace(/#\d+$/, "");
    const entry = campaign?.levels.find((level) => level.path === named) ?? campaign?.levels.find(isNear);
    return campaign && entry && { campaign, entry };
  }

  about(game: string): About | undefined {
    return this.catalog.games.find((about) => about.name === game);
  }

  bundle(entry: Entry): Bundle {
    return bundleOf(this.catalog, entry);
  }

  allowsEditing(campaign: Campaign): boolean {
    return this.catalog.authoring || campaign.hints;
  }

  /** Follows the files on disk, for as long as the page is open. */
  followServer(changed: () => void): void {
    this.changed = changed;
    let source: EventSource | undefined;
    // A browser allows a server only a few connections, so a hidden tab gives its own up.
    const connect = () => {
      source?.close();
      if (document.hidden) return;
      source = new EventSource("catalogs");
      source.onmessage = ({ data }: MessageEvent<string>) => this.replace(JSON.parse(data));
    };
    document.addEventListener("visibilitychange", connect);
    connect();
  }

  /** Takes a newer catalog. A level whose files are as they were stays the same `Entry`, with its finding. */
  replace(catalog: Catalog): void {
    const text = JSON.stringify(catalog);
    if (text === this.catalogText) return;
    this.catalogText = text;
    for (const { id, levels } of catalog.campaigns) {
      for (const [i, entry] of levels.entries()) {
        const old = this.place([id, entry.path])?.entry;
        const same = (path: string, n: number) =>
          path === old?.files[n] && catalog.files[path] === this.catalog.files[path];
        if (old?.files.length === entry.files.length && entry.files.every(same)) levels[i] = old;
      }
    }
    this.own = catalog;
    this.compose();
    if (this.dispatchEvent(new Event("replaced", { cancelable: true }))) this.changed?.();
  }

  /** Proves these levels in the background, and gives up on any others. */
  async prove(entries: Entry[]): Promise<void> {
    this.waiting = [...entries];
    if (this.proving) {
      if (!entries.includes(this.proving)) this.prover.cancel();
      return;
    }
    for (this.proving = this.waiting.shift(); this.proving; this.proving = this.waiting.shift()) {
      const entry = this.proving;
      if (entry.finding && !entry.finding.interim) continue;
      const note = (finding: Finding | null) => {
        entry.finding = finding ?? entry.finding;
        this.dispatchEvent(new Event("proved"));
      };
      const question = { bundle: this.bundle(entry), seconds: secondsForAPar };
      note(await this.prover.ask("check", question, note).catch(() => null));
    }
  }
}

/** The par as a pupil reads it: "Target 4", or "Best known 4" if nothing cheaper has been ruled out. */
export function parText(finding: Finding | undefined): string {
  if (finding?.verdict === "unwinnable") return t("Cannot be won");
  if (finding?.verdict === "ending") return t("Ending");
  if (finding?.verdict !== "winnable") return "";
  const { cost } = finding;
  return finding.optimal ? t("Target {cost}", { cost }) : t("Best known {cost}", { cost });
}

/** A level's path without its number. */
export function fileOf({ path, number }: Entry): string {
  return number ? path.slice(0, -`#${number}`.length) : path;
}
