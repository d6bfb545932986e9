// The forms in which work can be handed out.

import { entriesOf } from "../catalog/catalog";
import { call } from "../engine/engine";
import type { Work } from "../engine/types.gen";
import { showLink } from "../hosting/sharing";
import { addressOf } from "../routing/address";
import type { App } from "../routing/app";
import { button, type Look } from "../ui/controls";
import { html } from "../ui/dom";
import { noteAssignment } from "./assignments";
import { Status } from "./fields";
import { downloadItem } from "./files";
import { ownParts } from "./parts";
import { caveatsOf, type Plan, type Prepared, prepare } from "./plan";

export function outlets(app: App, plan: Plan): HTMLElement {
  const status = new Status();
  const pack = async (work: Work, form: string) => {
    status.say("Packing…");
    const file = await app.prover.ask("packWork", { work, form, parts: ownParts() });
    if (file) downloadItem(file);
    return file ? `Downloaded ${file.name}.` : "";
  };
  const link = async ({ work }: Prepared) => {
    // Names that all have the same levels can be left out.
    const isDealt = work.contents.class?.some(({ hand }) => hand.length < entriesOf(work.contents).length);
    showLink(work.title, call("packLink", isDealt ? work : { ...work, contents: { ...work.contents, class: [] } }));
    return "";
  };
  const teachersCopy = ({ work, levels }: Prepared) => {
    const terms = { title: `${work.title} for the teacher`, test: false, each: 0 };
    const campaigns = levels.campaigns.map((campaign) => ({ ...campaign, hints: true }));
    return pack(
      call("setWork", { levels: { ...levels, campaigns, languages: work.contents.languages }, terms }),
      "page",
    );
  };
  const print = async () => {
    location.hash = addressOf("teachers", "sheets");
    return "";
  };
  const outlet = (label: string, purpose: string, make: (prepared: Prepared) => Promise<string>, look: Look) => {
    const handOut = async () => {
      const prepared = await prepare(app, plan, status.say);
      if (!prepared) return;
      await noteAssignment(prepared);
      status.say([await make(prepared), ...caveatsOf(prepared)].map((line) => html("p", {}, line)));
    };
    return html(
      "li",
      {},
      button(label, () => void status.during(handOut), look),
      html("p", {}, purpose),
    );
  };
  const file: Look = { icon: "download" };
  const forms = [
    outlet("One page", "One file for a shared drive or a memory stick.", ({ work }) => pack(work, "page"), {
      ...file,
      kind: "primary",
    }),
    outlet(
      "A site",
      "For tablets. Unzip it onto any web host. It installs, and then works offline.",
      ({ work }) => pack(work, "site"),
      file,
    ),
    outlet(
      "A SCORM package",
      "For Moodle, Canvas and the like. Scores go to their gradebook.",
      ({ work }) => pack(work, "scorm"),
      file,
    ),
    outlet("A link", "With its QR code. A few levels, inside the address of a hosted page.", link, { icon: "share" }),
    outlet("Printed sheets", "Each level's picture and brief, and an answer sheet.", print, { icon: "marks" }),
    outlet("Your own copy", "With hints and solutions, to keep or to mark on another computer.", teachersCopy, file),
  ];
  return html("div", { class: "stack" }, html("ul", { class: "outlets" }, forms), status.element);
}
