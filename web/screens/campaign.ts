import { type Place, parText, placeAddress } from "../catalog/library";
import { pictureOf } from "../catalog/pictures";
import type { Campaign } from "../engine/types.gen";
import { titleOf } from "../language/levels";
import { starRow, winMark } from "../play/success";
import { addressOf } from "../routing/address";
import type { App, Screen, Visit } from "../routing/app";
import { bar, wayHome } from "../shell/bar";
import { recordOf } from "../storage/progress";
import { linkButton } from "../ui/controls";
import { type Child, fill, html } from "../ui/dom";
import { t } from "../ui/words";
import { newLevelButton } from "./edit";

export const campaignScreen: Screen = (visit) => {
  const { app, parts, show } = visit;
  const campaign = app.library.campaign(parts[0]);
  if (!campaign) return false;
  const upNext = campaign.levels.find(
    (entry) => !entry.extra && !entry.ending && recordOf(entry)?.solution === undefined,
  );
  const cards = campaign.levels.map((entry, i) => levelCard(visit, { campaign, entry }, i + 1, entry === upNext));
  const extras = cards.splice(campaign.levels.filter((entry) => !entry.extra).length);
  show(
    titleOf(campaign),
    "campaign",
    bar(wayHome, titleOf(campaign), newLevelButton(app, campaign, "quiet compact")),
    html(
      "main",
      {},
      html("div", { class: "modes" }, modeLinks(app, [campaign])),
      inSections(campaign, cards),
      extras.length > 0 && [html("h2", { class: "extras" }, t("Extras")), html("ol", { class: "levels" }, extras)],
    ),
  );
  void app.library.prove(campaign.levels);
  return true;
};

/** Lists the cards of a campaign's first levels, under the names of the sections that its file gives. */
function inSections({ levels }: Campaign, cards: HTMLElement[]): Child {
  const starts = [...cards.keys()].filter((i) => i === 0 || levels[i]?.section !== levels[i - 1]?.section);
  return starts.map((start, n) => [
    levels[start]?.section && html("h2", { class: "extras", dir: "auto" }, levels[start].section),
    html("ol", { class: "levels" }, cards.slice(start, starts[n + 1])),
  ]);
}

/** Links to the other ways to play the games of these campaigns. */
export function modeLinks({ games }: App, campaigns: Campaign[]): Child {
  const isPlayed = (game: string) => campaigns.some(({ levels }) => levels.some((level) => level.game === game));
  return games.map(
    ({ name, mode }) => mode && isPlayed(name) && linkButton(t(mode.label), addressOf(mode.name), { icon: "fast" }),
  );
}

function levelCard({ app, signal }: Visit, place: Place, number: number, upNext: boolean): HTMLElement {
  const { entry } = place;
  const record = recordOf(entry);
  const score = html("div", { class: "score" });
  const showScore = () => {
    const par = entry.hash ? parText(entry.finding) : t("Has errors");
    if (entry.ending) fill(score, par);
    else if (record?.solution === undefined) fill(score, starRow(0), par);
    else
      fill(
        score,
        winMark(record, entry),
        [record.helped ? t("Best {cost}, helped", { cost: record.cost }) : t("Best {cost}", { cost: record.cost }), par]
          .filter(Boolean)
          .join(" · "),
      );
  };
  showScore();
  app.library.addEventListener("proved", showScore, { signal });
  return html(
    "li",
    {},
    html(
      "a",
      {
        class: "card",
        href: placeAddress("level", place),
        "data-won": record?.solution !== undefined,
        "data-next": upNext,
      },
      pictureOf(app, entry, signal),
      html("h2", { dir: "auto" }, html("span", { class: "number" }, number), titleOf(entry)),
      score,
    ),
  );
}
