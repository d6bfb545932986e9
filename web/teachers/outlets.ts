// The forms in which work can be handed out.

import { entriesOf } from "../catalog/catalog";
import { call } from "../engine/engine";
import type { Kept, Setting } from "../engine/types.gen";
import { showLink } from "../hosting/sharing";
import { addressOf } from "../routing/address";
import type { App } from "../routing/app";
import { button, type Look } from "../ui/controls";
import { html } from "../ui/dom";
import { type Assignment, downloadRecord, keepRecord, labelOf, storedAssignments } from "./assignments";
import { askWhich, Status } from "./fields";
import { downloadItem } from "./files";
import { ownParts } from "./parts";
import { allTheLevels, caveatsOf, type Plan, prepare } from "./plan";
import { suitsPaper } from "./sheets";

/** The record that work adds to: undefined if it is new, and null if the teacher would not say. */
async function recordFor(setting: Setting): Promise<Assignment | undefined | null> {
  const all = await storedAssignments();
  const { place, isSame } = call("findKin", { ...setting, records: all.map(({ record }) => record) });
  const kin = all[place];
  if (!kin || isSame) return kin;
  const [asNew, asMore] = ["It is new work", "Add to that work"];
  const answer = await askWhich(
    "Is this new work?",
    `It is like ${labelOf(kin)}. If you add to that, every pupil keeps the levels that they have. New work is dealt afresh, and marked apart.`,
    [asNew, asMore],
  );
  return answer === "" ? null : answer === asMore ? kin : undefined;
}

/** Makes a form of a record. It gives what hands that out and says so, or null if it is cancelled. */
type Maker = (kept: Kept) => Promise<(() => string) | null>;

export function outlets(app: App, plan: Plan, handedOut: () => void): HTMLElement {
  const status = new Status();
  const afresh = html("input", { type: "checkbox" });
  const file =
    (form: string): Maker =>
    async ({ id, record }) => {
      status.say("Packing…");
      const others = (await storedAssignments()).filter((each) => form === "site" && each.onSite && each.id !== id);
      const records = [record, ...others.map((each) => each.record)];
      const packed = await app.prover.ask("packWork", { records, form, parts: ownParts() });
      if (!packed) return null;
      const also = others.length > 0 ? ` It also holds ${others.map(({ name }) => name).join(", ")}.` : "";
      return () => {
        downloadItem(packed);
        return `Downloaded ${packed.name}.${also}`;
      };
    };
  const link: Maker = async ({ name, record }) => {
    const packed = call("packLink", record);
    return () => {
      showLink(name, packed);
      return "";
    };
  };
  // Nothing is recorded unless the form could be made, and nothing is handed out until it is recorded.
  const handOut = (make: Maker, isSite: boolean) => async () => {
    const setting = await prepare(app, plan, status.say);
    const earlier = setting && (afresh.checked ? undefined : await recordFor(setting));
    if (!setting || earlier === null) return status.say();
    const onSite = isSite || earlier?.onSite === true;
    const kept = { ...call("setWork", { ...setting, record: earlier?.record, onSite }), onSite };
    const give = await make(kept);
    if (!give) return;
    await keepRecord(kept);
    const said = give();
    downloadRecord(kept);
    afresh.checked = false;
    const aboutRecord = `${kept.fileName} is your record of who has what. Keep it, and do not hand it out.`;
    status.say([said, aboutRecord, ...(kept.notes ?? []), ...caveatsOf(setting)].map((line) => html("p", {}, line)));
    handedOut();
  };
  const print = async () => {
    const setting = await prepare(app, plan, status.say);
    if (!setting) return;
    if (!entriesOf(setting.levels).some((entry) => suitsPaper(app, entry)))
      throw new Error("none of these levels can be solved on paper: carrier's and walrus's can");
    const earlier = afresh.checked || setting.terms.each === allTheLevels ? undefined : await recordFor(setting);
    if (earlier !== null) location.hash = addressOf("teachers", "sheets", ...(earlier ? [earlier.id] : []));
  };
  const outlet = (label: string, purpose: string, action: () => Promise<void>, look: Look = { icon: "download" }) =>
    html(
      "li",
      {},
      button(label, () => void status.during(action), look),
      html("p", {}, purpose),
    );
  const forms = [
    outlet("One page", "One file for a shared drive or a memory stick.", handOut(file("page"), false), {
      icon: "download",
      kind: "primary",
    }),
    outlet(
      "A site",
      "For tablets. Unzip it onto any web host. It keeps your earlier work, and works offline.",
      handOut(file("site"), true),
    ),
    outlet(
      "A SCORM package",
      "For Moodle, and other platforms that take SCORM. Scores go to their gradebook.",
      handOut(file("scorm"), false),
    ),
    outlet("A link", "With its QR code. A few levels, inside the address of a hosted page.", handOut(link, false), {
      icon: "share",
    }),
    outlet("Printed sheets", "For carrier and walrus: each level's picture, and an answer sheet.", print, {
      icon: "marks",
    }),
  ];
  return html(
    "div",
    { class: "stack" },
    html("ul", { class: "outlets" }, forms),
    html("label", { class: "kind" }, afresh, "Deal afresh, as new work, even if I have handed this out before"),
    status.element,
  );
}
