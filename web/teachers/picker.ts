import { bundleOf, entriesOf, only } from "../catalog/catalog";
import { parText } from "../catalog/library";
import { pictureOf } from "../catalog/pictures";
import type { Campaign, Catalog, Entry } from "../engine/types.gen";
import { openPreview } from "../play/preview";
import type { Visit } from "../routing/app";
import { button } from "../ui/controls";
import { fill, html } from "../ui/dom";
import { withDropped } from "./corrections";
import { campaignsOnOffer, type Plan } from "./plan";

/** Every campaign on offer, with a tick box for each level. */
export class Picker {
  readonly element = html("div", { class: "stack" });
  private refreshers: (() => void)[] = [];

  constructor(
    private readonly visit: Visit,
    private readonly plan: Plan,
    private readonly changed: () => void,
  ) {
    this.draw();
  }

  /** Takes generated levels, and picks them. */
  add(levels: Catalog): void {
    const files = (catalog: Catalog) => Object.keys(catalog.files).join();
    this.plan.added = [...this.plan.added.filter((earlier) => files(earlier) !== files(levels)), levels];
    this.welcome(levels);
  }

  /** Takes the teacher's own files, and picks them. It gives the titles of the levels that they correct. */
  addOwn(levels: Catalog): string[] {
    const { added, replaced } = withDropped(this.plan.added, levels);
    this.plan.added = added;
    this.pick(replaced, false);
    this.welcome(levels);
    return replaced.map(({ title }) => title);
  }

  private welcome(levels: Catalog): void {
    const entries = entriesOf(levels).filter(({ hash }) => hash);
    // A level may have come again with its author's solution.
    for (const { hash } of entries) if (!this.plan.findings[hash]?.optimal) delete this.plan.findings[hash];
    this.draw(entries.map(({ hash }) => hash));
    this.pick(entries, true);
  }

  private pick(entries: Entry[], picked: boolean): void {
    const hashes = new Set(entries.map(({ hash }) => hash));
    this.plan.picked = [...this.plan.picked.filter((hash) => !hashes.has(hash)), ...(picked ? hashes : [])];
    for (const refresh of this.refreshers) refresh();
    this.changed();
  }

  private remove(catalog: Catalog, campaign: Campaign): void {
    const rest = only(catalog, (entry) => !campaign.levels.includes(entry));
    this.plan.added = this.plan.added
      .map((each) => (each === catalog ? rest : each))
      .filter((each) => each.campaigns[0]);
    this.draw();
    this.pick(campaign.levels, false);
  }

  private draw(opened: string[] = []): void {
    const { app } = this.visit;
    this.refreshers = [];
    fill(
      this.element,
      campaignsOnOffer(app).map((campaign) => this.campaignOf(app.library.catalog, campaign, false)),
      this.plan.added.map((catalog) =>
        catalog.campaigns.map((each) =>
          this.campaignOf(
            catalog,
            each,
            each.levels.some(({ hash }) => opened.includes(hash)),
          ),
        ),
      ),
    );
    for (const refresh of this.refreshers) refresh();
  }

  private campaignOf(catalog: Catalog, campaign: Campaign, open: boolean): HTMLElement {
    const valid = campaign.levels.filter(({ hash }) => hash);
    const kind = campaign.hints ? "" : " · always a test, by its campaign.yaml";
    const tally = html("span", { class: "aside" });
    const picked = () => valid.filter(({ hash }) => this.plan.picked.includes(hash)).length;
    this.refreshers.push(() => fill(tally, `${picked()} of ${valid.length} picked${kind}`));
    return html(
      "details",
      { class: "offer", open },
      html("summary", {}, html("strong", { dir: "auto" }, campaign.title), " ", tally),
      html(
        "div",
        { class: "row" },
        button("Pick all", () => this.pick(valid, true), { icon: "check", kind: "quiet" }),
        button("Pick none", () => this.pick(valid, false), { icon: "cross", kind: "quiet" }),
        this.plan.added.includes(catalog) &&
          button("Remove", () => this.remove(catalog, campaign), { icon: "erase", kind: "quiet" }),
      ),
      html(
        "ul",
        {},
        valid.map((entry) => this.levelOf(catalog, entry)),
      ),
    );
  }

  private levelOf(catalog: Catalog, entry: Entry): HTMLElement {
    const box = html("input", { type: "checkbox", "aria-label": entry.title });
    box.addEventListener("change", () => this.pick([entry], box.checked));
    this.refreshers.push(() => {
      box.checked = this.plan.picked.includes(entry.hash);
    });
    const tryIt = () =>
      openPreview(this.visit, { title: entry.title, game: entry.game, bundle: bundleOf(catalog, entry) });
    return html(
      "li",
      {},
      html(
        "label",
        {},
        pictureOf(this.visit.app, entry, this.visit.signal, catalog),
        html("span", {}, box, html("bdi", {}, entry.title)),
      ),
      html("span", { class: "aside" }, parText(this.plan.findings[entry.hash] ?? entry.finding)),
      button(`Try ${entry.title}`, tryIt, { icon: "play", kind: "quiet bare" }),
    );
  }
}
