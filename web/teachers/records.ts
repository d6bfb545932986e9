// The list of work that has been handed out.
import { entriesOf, only } from "../catalog/catalog";
import { call } from "../engine/engine";
import { addressOf } from "../routing/address";
import type { App } from "../routing/app";
import { button } from "../ui/controls";
import { fill, html } from "../ui/dom";
import {
  type Assignment,
  changeAssignment,
  downloadRecord,
  labelOf,
  loadRecord,
  storedAssignments,
} from "./assignments";
import { store } from "./database";
import { askWhich, Status } from "./fields";
import { chooser, type Given } from "./files";
import { levelsOnOffer, type Plan, savePlan } from "./plan";

export class RecordList {
  readonly element: HTMLElement;
  private readonly list = html("ul", { class: "records" });
  private readonly status = new Status();

  constructor(
    private readonly app: App,
    private readonly plan: Plan,
  ) {
    this.element = html(
      "section",
      { class: "panel stack" },
      html("h2", {}, "Work that you have handed out"),
      this.list,
      html(
        "div",
        { class: "row" },
        chooser("Load a record", (given) => this.load(given), { icon: "upload" }),
        html("span", { class: "aside" }, "A record lets you mark the work, or add to it, on any computer."),
      ),
      this.status.element,
    );
    void this.draw();
  }

  load(given: Given[]): void {
    void this.status.during(async () => {
      for (const each of given) await loadRecord(each);
      this.status.say();
      await this.draw();
    });
  }

  async draw(): Promise<void> {
    const all = await storedAssignments();
    fill(
      this.list,
      all.map((each) => this.rowOf(each)),
    );
  }

  private rowOf(assignment: Assignment): HTMLElement {
    const { id, onSite } = assignment;
    const mark = async () => {
      await store("marking", id);
      location.hash = addressOf("marks");
    };
    const site = html("input", { type: "checkbox", checked: onSite });
    site.addEventListener("change", () => changeAssignment(id, { onSite: site.checked }));
    return html(
      "li",
      { class: "record" },
      html("strong", { dir: "auto" }, labelOf(assignment)),
      html(
        "div",
        { class: "row" },
        button("Mark it", mark, { icon: "marks", kind: "quiet" }),
        button("Add to it", () => void this.status.during(() => this.reopen(assignment)), {
          icon: "add",
          kind: "quiet",
        }),
        button("Download its record", () => downloadRecord(assignment), { icon: "download", kind: "quiet" }),
        button("Forget it", () => void this.forget(assignment), { icon: "erase", kind: "quiet" }),
        html("label", { class: "kind" }, site, "Keep it on the site"),
      ),
    );
  }

  /** Fills the steps in as they were for this work. */
  private async reopen({ record }: Assignment): Promise<void> {
    const { app, plan } = this;
    const { levels, terms, list } = call("openRecord", record);
    const onOffer = new Set(entriesOf(levelsOnOffer(app, plan)).map(({ hash }) => hash));
    const lacking = only({ ...levels, class: undefined }, ({ hash }) => !onOffer.has(hash));
    // The record's paths may be those of other levels on offer.
    const folder = `record-${Date.now()}/`;
    lacking.files = Object.fromEntries(Object.entries(lacking.files).map(([path, data]) => [folder + path, data]));
    for (const entry of entriesOf(lacking)) entry.files = entry.files.map((path) => folder + path);
    await savePlan({
      ...plan,
      added: lacking.campaigns.length > 0 ? [...plan.added, lacking] : plan.added,
      picked: entriesOf(levels).map(({ hash }) => hash),
      title: terms.title,
      test: terms.test,
      hidesRoute: terms.hidesRoute,
      task: terms.task,
      roster: list,
      nameColumns: undefined,
      each: Math.max(terms.each, 0),
    });
    app.redraw();
  }

  private async forget({ id, name, pile }: Assignment): Promise<void> {
    const warning = "This browser will drop its record and its hand-ins. You will need the record's file to mark it.";
    if ((await askWhich(`Forget ${name}?`, warning, ["Keep it", "Forget"])) !== "Forget") return;
    await changeAssignment(id, null);
    await store(pile);
    await this.draw();
  }
}
