// Levels that came inside an address.

import type { Library } from "../catalog/library";
import { call } from "../engine/engine";
import type { Catalog } from "../engine/types.gen";
import type { Screen, Visit } from "../routing/app";
import { campaignScreen } from "../screens/campaign";
import { levelScreen } from "../screens/level";
import { bar, wayHome } from "../shell/bar";
import { type Child, html } from "../ui/dom";
import { problemList } from "../ui/problems";
import { untilClosed } from "../ui/storage";
import { messageOf, t } from "../ui/words";
import { turnTo } from "./seats";

/** Brings back the links that this tab has opened, so that their levels' own addresses outlive a reload. */
export function reopenLinks(library: Library): void {
  for (const id of untilClosed.keysUnder("link.")) {
    try {
      library.link(call("openLink", untilClosed.get(`link.${id}`) ?? ""));
    } catch {
      untilClosed.remove(`link.${id}`);
    }
  }
}

function refuse({ show }: Visit, ...reasons: Child[]): true {
  show(t("A link"), "sheet", bar(wayHome, t("This link cannot be opened")), html("main", {}, reasons));
  return true;
}

/** `#/link/TEXT` */
export const linkScreen: Screen = (visit) => {
  const text = visit.parts.join("/");
  const opened = tryToOpen(text);
  if (typeof opened === "string") return refuse(visit, html("p", {}, opened));
  const [campaign] = opened.campaigns;
  if (!campaign || campaign.levels.some(({ hash }) => !hash)) {
    return refuse(visit, html("p", {}, t("A level in it has errors.")), problemList(opened.problems ?? []));
  }
  visit.app.library.link(opened);
  untilClosed.set(`link.${campaign.id}`, text);
  turnTo(visit.app.library, campaign.id);
  // The address stays as it is, so that it can be copied again.
  const [only, ...others] = campaign.levels;
  if (only && others.length === 0) return levelScreen({ ...visit, parts: [campaign.id, only.path] });
  return campaignScreen({ ...visit, parts: [campaign.id] });
};

function tryToOpen(text: string): Catalog | string {
  try {
    return call("openLink", text);
  } catch (failure) {
    return messageOf(failure);
  }
}
