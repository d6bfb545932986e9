import { pictureOf } from "../catalog/pictures";
import type { Campaign } from "../engine/types.gen";
import { otherWork } from "../hosting/works";
import { languageButton } from "../language/chooser";
import { titleOf } from "../language/levels";
import { addressOf } from "../routing/address";
import type { App, Screen } from "../routing/app";
import { playerButton } from "../shell/players";
import { currentProgress, recordOf } from "../storage/progress";
import { teachersButton } from "../teachers/setting";
import { linkButton } from "../ui/controls";
import { html } from "../ui/dom";
import { icon } from "../ui/icons";
import { problemList } from "../ui/problems";
import { muteButton } from "../ui/sound";
import { t } from "../ui/words";
import { modeLinks } from "./campaign";
import { draftList } from "./drafts";
import { newLevelButton } from "./edit";
import { taskCard } from "./make";

export const homeScreen: Screen = ({ app, show, signal }) => {
  const { campaigns, problems, assignment } = app.library.catalog;
  show(
    assignment?.title ?? "",
    "home",
    html(
      "header",
      { class: "bar" },
      html("div", { class: "modes" }, modeLinks(app, campaigns)),
      teachersButton(app),
      languageButton(),
      playerButton(),
      muteButton(),
    ),
    html(
      "main",
      {},
      html("h1", { class: "logo" }, html("span", { class: "logo-tile" }, icon("check")), "Playproof"),
      html("p", { class: "motto", dir: "auto" }, assignment?.title || t("Small games, and every one can be won.")),
      html(
        "ul",
        { class: "campaigns" },
        campaigns.map((campaign) => campaignCard(app, campaign, signal)),
        taskCard(app),
      ),
      otherWork(),
      draftList(app),
      problems && html("div", { class: "panel" }, problemList(problems)),
      html(
        "nav",
        { class: "row", "aria-label": t("More") },
        newLevelButton(app),
        !assignment && linkButton(t("Mark hand-ins"), addressOf("marks"), { icon: "marks" }),
      ),
    ),
  );
  return true;
};

function campaignCard(app: App, campaign: Campaign, signal: AbortSignal): HTMLElement {
  const progress = currentProgress();
  const levels = campaign.levels.filter((entry) => !entry.extra && !entry.ending);
  const total = levels.length;
  const done = levels.filter((entry) => recordOf(entry, progress)?.solution !== undefined).length;
  const game = app.game(campaign.levels[0]?.game ?? "");
  const mixed = campaign.levels.some((entry) => entry.game !== game?.name);
  // A file of many levels is a game with a look of its own.
  const [first] = campaign.levels;
  const art = first?.number && !mixed ? pictureOf(app, first, signal) : game?.emblem();
  return html(
    "li",
    {},
    html(
      "a",
      { class: "card", href: addressOf("campaign", campaign.id) },
      html("div", { class: "emblem", "aria-hidden": true }, art),
      html("h2", { dir: "auto" }, titleOf(campaign)),
      html("p", {}, mixed ? t("A mix of games.") : game && t(game.tagline)),
      html(
        "div",
        { class: "tally" },
        html("progress", { max: total, value: done, "aria-hidden": true }),
        t("{done} of {total} won", { done, total }),
      ),
    ),
  );
}
