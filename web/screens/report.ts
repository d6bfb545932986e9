import "./report.css";
import { fileOf, placeAddress } from "../catalog/library";
import { pictureOf } from "../catalog/pictures";
import { call } from "../engine/engine";
import type { Campaign, Entry } from "../engine/types.gen";
import type { GameUi } from "../play/game";
import { insightOf } from "../play/insight";
import { mechanicsTable, rowName } from "../play/mechanics";
import { openPreview } from "../play/preview";
import { verdictOf } from "../play/verdict";
import type { Screen, Visit } from "../routing/app";
import { linkButton } from "../ui/controls";
import { type Child, html } from "../ui/dom";
import { problemList } from "../ui/problems";
import { count } from "../ui/words";

/** What `playproof check --report` opens on. */
export const reportScreen: Screen = (visit) => {
  const { campaigns, problems } = visit.app.library.catalog;
  const entries = campaigns.flatMap((campaign) => campaign.levels);
  const passed = entries.filter((entry) => entry.finding?.passed).length;
  visit.show(
    "Report",
    "sheet report",
    html(
      "header",
      { class: "bar" },
      html("h1", {}, `Playproof report: ${passed} of ${count(entries.length, "level")} passed`),
    ),
    html(
      "main",
      {},
      problems && problemList(problems),
      campaigns.map((campaign) => campaignSection(visit, campaign)),
    ),
  );
  return true;
};

function campaignSection(visit: Visit, campaign: Campaign): Child {
  return [
    html("h2", {}, campaign.title),
    visit.app.games.map((game) => difficultyPlot(campaign, game, visit.app.library.about(game.name)?.unit ?? "")),
    mechanicsTables(campaign),
    campaign.levels.map((entry) => levelSection(visit, campaign, entry)),
  ];
}

/** A table for each file that names its mechanics. */
function mechanicsTables({ levels }: Campaign): Child {
  return [...new Set(levels.map(fileOf))].map((file) => {
    const rows = levels
      .filter((entry) => fileOf(entry) === file)
      .map(({ number, title, finding }) => ({
        name: rowName(number ?? 1, title),
        finding,
        mechanics: finding?.insight?.mechanics,
      }));
    const names = rows.find((row) => row.mechanics)?.mechanics?.map(({ name }) => name);
    const caption = html("figcaption", { class: "caption" }, `Which levels of ${file} need which mechanics`);
    return names && html("figure", { class: "panel" }, caption, mechanicsTable(names, rows));
  });
}

/** A bar for each level of one game, in the order of play: the game's own measure of difficulty, or else its par. */
function difficultyPlot(campaign: Campaign, { name: game, difficulty }: GameUi, unit: string): Child {
  const entries = campaign.levels.filter((entry) => entry.game === game);
  if (entries.length < 2) return null;
  const measured = difficulty && entries.some((entry) => entry.finding?.facts?.[difficulty.fact] !== undefined);
  const heightOf = ({ finding }: Entry) => {
    if (finding?.verdict !== "winnable") return undefined;
    return measured ? (finding.facts?.[difficulty.fact] as number | undefined) : finding.cost;
  };
  const tallest = Math.max(...entries.map((entry) => heightOf(entry) ?? 0)) || 1;
  const bars = entries.map((entry) => {
    const height = heightOf(entry);
    return html(
      "li",
      { title: entry.title, style: `--height:${(height ?? 0) / tallest}`, "data-failed": !entry.finding?.passed },
      html("span", {}, height ?? (entry.ending ? "ending" : "none")),
      html("i"),
      html("small", {}, campaign.levels.indexOf(entry) + 1),
    );
  });
  const caption = measured
    ? `Difficulty of each ${game} level: ${difficulty.meaning}`
    : `Par of each ${game} level, in ${unit}s`;
  return html(
    "figure",
    { class: "panel" },
    html("figcaption", { class: "caption" }, caption),
    html("ol", { class: "plot", tabindex: 0 }, bars),
  );
}

function levelSection(visit: Visit, campaign: Campaign, entry: Entry): HTMLElement {
  const { app, signal } = visit;
  const { finding, game } = entry;
  const watch = (title: string, solution: string, ending?: string) =>
    openPreview(visit, { title, game, bundle: app.library.bundle(entry), solution, ending });
  const watchWithout = (title: string, solution: string, without: number) =>
    openPreview(visit, { title, game, bundle: { ...app.library.bundle(entry), without }, solution });
  const listing = (summary: string, text: string | undefined) =>
    text && html("details", {}, html("summary", {}, summary), html("pre", {}, text));
  return html(
    "article",
    { class: "panel" },
    html(
      "h3",
      {},
      html("span", { class: "number" }, campaign.levels.indexOf(entry) + 1),
      entry.title,
      " ",
      entry.title !== entry.path && html("small", {}, entry.path),
    ),
    html(
      "div",
      {},
      pictureOf(app, entry, signal),
      entry.hash && linkButton("Play it", placeAddress("level", { campaign, entry }), { kind: "quiet" }),
    ),
    html(
      "div",
      {},
      verdictOf(finding, watch),
      finding?.insight && insightOf(finding.insight, watchWithout),
      listing("The solution as text", finding?.solution),
      listing("The way into a dead end", finding?.deadEnds?.path),
    ),
    html("div", { class: "figure" }, figureOf(visit, entry)),
  );
}

function figureOf({ app }: Visit, entry: Entry): Child {
  const game = app.game(entry.game);
  if (!game?.figure || !entry.finding || !entry.hash) return null;
  const loaded = call("load", app.library.bundle(entry));
  call("close", loaded.level);
  return game.figure(loaded.scene, entry.finding);
}
