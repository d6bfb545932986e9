import { fileOf, placeAddress } from "../catalog/library";
import { Draft } from "../editor/draft";
import { Workbench } from "../editor/workbench";
import { call } from "../engine/engine";
import type { Campaign } from "../engine/types.gen";
import type { GameUi } from "../play/game";
import { addressOf } from "../routing/address";
import type { App, Screen, Visit } from "../routing/app";
import { wayHome } from "../shell/bar";
import { newDraftName, readDraft } from "../storage/drafts";
import { button, linkButton, showDialog } from "../ui/controls";
import { html } from "../ui/dom";
import { sentence, t } from "../ui/words";
import { gameOfDraft } from "./drafts";

/** `#/edit/CAMPAIGN/PATH`. A draft whose file has gone opens as a new level. */
export const editScreen: Screen = (visit) => {
  const { library } = visit.app;
  const name = visit.parts.join("/");
  const place = library.place(visit.parts);
  if (!place)
    return readDraft(name) !== undefined && openNewLevel(visit, gameOfDraft(visit.app, name), name, visit.parts[0]);
  const { campaign, entry } = place;
  const game = visit.app.game(entry.game);
  const base = library.catalog.files[entry.files[0] ?? ""];
  if (!game?.editor || base === undefined || !library.allowsEditing(campaign)) return false;
  const path = fileOf(entry);
  const text = call("text", base);
  const unwrapped = game.unwrap?.(text);
  const draft = new Draft(`${campaign.id}/${path}`, unwrapped ? null : base, unwrapped ?? text, visit.signal);
  const workbench = new Workbench(visit, game, { game: game.name, campaign, path: unwrapped ? "" : entry.path }, draft);
  workbench.open(path, { label: t("Back to the level"), address: placeAddress("level", place) });
  return true;
};

/** `#/new/GAME`, or `#/new/GAME/CAMPAIGN` to start with that campaign's folder chosen. */
export const newLevelScreen: Screen = (visit) => {
  const [game = "", campaign] = visit.parts;
  return openNewLevel(visit, visit.app.game(game), newDraftName(game), campaign);
};

function openNewLevel(visit: Visit, game: GameUi | undefined, draftName: string, campaignId?: string): boolean {
  const { library } = visit.app;
  const editable = library.catalog.campaigns.filter((each) => library.allowsEditing(each));
  const ofThisGame = editable.find(({ levels }) => levels.some((level) => level.game === game?.name));
  const campaign = library.campaign(campaignId) ?? ofThisGame ?? editable[0];
  if (!game?.editor || !campaign || !library.allowsEditing(campaign)) return false;
  const draft = new Draft(draftName, null, call("starter", game.name), visit.signal);
  new Workbench(visit, game, { game: game.name, campaign, path: "" }, draft).open(
    t("A new {game} level", { game: game.label ?? game.name }),
    wayHome,
  );
  return true;
}

/** Without a campaign, the new level starts beside others of its game. */
export function newLevelButton(app: App, campaign?: Campaign, kind?: string): HTMLElement | null {
  const { library } = app;
  if (!(campaign ? [campaign] : library.catalog.campaigns).some((each) => library.allowsEditing(each))) return null;
  const within = campaign ? [campaign.id] : [];
  const choices = () =>
    app.games
      .filter((game) => game.editor)
      .map(({ name, label }) => linkButton(t(label ?? sentence(name).slice(0, -1)), addressOf("new", name, ...within)));
  const ask = () => {
    const dialog = showDialog(
      t("Make a level of which game?"),
      "",
      html("div", { class: "row" }, choices()),
      app.games.map(({ madeElsewhere }) => madeElsewhere && html("p", {}, t(madeElsewhere))),
      button(t("Cancel"), () => dialog.close(), { kind: "quiet" }),
    );
  };
  return button(t("Make a level"), ask, { icon: "add", kind });
}
