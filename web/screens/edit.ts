import { Draft } from "../editor/draft";
import { Workbench } from "../editor/workbench";
import { call } from "../engine/engine";
import type { Campaign } from "../engine/types.gen";
import { addressOf } from "../shell/address";
import type { App, Screen } from "../shell/app";
import { wayHome } from "../shell/bar";
import { placeAddress } from "../shell/library";
import { button, linkButton, showDialog } from "../ui/controls";
import { html } from "../ui/dom";
import { sentence } from "../ui/words";

/** `#/edit/CAMPAIGN/PATH` */
export const editScreen: Screen = (visit) => {
  const { library } = visit.app;
  const place = library.place(visit.parts);
  const game = visit.app.game(place?.entry.game ?? "");
  const base = library.catalog.files[place?.entry.files[0] ?? ""];
  if (!place || !game?.editor || base === undefined || !library.allowsEditing(place.campaign)) return false;
  const { campaign, entry } = place;
  const draft = new Draft(`${campaign.id}/${entry.path}`, base, call("text", base), visit.signal);
  const bundle = () => library.bundle(library.place(visit.parts)?.entry ?? entry);
  const workbench = new Workbench(visit, game, { game: game.name, campaign, path: entry.path }, draft, bundle);
  workbench.open(entry.path, { label: "Back to the level", address: placeAddress("level", place) });
  return true;
};

/** `#/new/GAME`, or `#/new/GAME/CAMPAIGN` to save it in that campaign's folder. */
export const newLevelScreen: Screen = (visit) => {
  const { library } = visit.app;
  const game = visit.app.game(visit.parts[0] ?? "");
  const campaign = library.campaign(visit.parts[1]) ?? library.catalog.campaigns[0];
  if (!game?.editor || !campaign || !library.allowsEditing(campaign)) return false;
  const draft = new Draft(`new/${game.name}`, null, call("starter", game.name), visit.signal);
  const bundle = () => ({ path: `new${library.about(game.name)?.endings[0]}`, files: {} });
  new Workbench(visit, game, { game: game.name, campaign, path: "" }, draft, bundle).open(
    `A new ${game.label ?? game.name} level`,
    wayHome,
  );
  return true;
};

export function newLevelButton(app: App, campaign: Campaign | undefined, kind?: string): HTMLElement | null {
  if (!campaign || !app.library.allowsEditing(campaign)) return null;
  const choices = () =>
    app.games
      .filter((game) => game.editor)
      .map(({ name, label }) => linkButton(label ?? sentence(name).slice(0, -1), addressOf("new", name, campaign.id)));
  const ask = () => {
    const dialog = showDialog(
      "Make a level of which game?",
      "",
      html("div", { class: "row" }, choices()),
      app.games.map(({ madeElsewhere }) => madeElsewhere && html("p", {}, madeElsewhere)),
      button("Cancel", () => dialog.close(), { kind: "quiet" }),
    );
  };
  return button("Make a level", ask, { icon: "add", kind });
}
