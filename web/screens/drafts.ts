import type { GameUi } from "../play/game";
import { addressOf } from "../routing/address";
import type { App } from "../routing/app";
import { draftNames, readDraft, removeDraft } from "../storage/drafts";
import { button, linkButton, showDialog } from "../ui/controls";
import { html } from "../ui/dom";
import { ago, t } from "../ui/words";

/** The game that a draft's name tells of, if this page may edit it. */
export function gameOfDraft({ games, library }: App, name: string): GameUi | undefined {
  if (!library.catalog.campaigns.some((campaign) => library.allowsEditing(campaign))) return undefined;
  const plain = name.replace(/(#\d+)?( \(\d+\))*$/, "").toLowerCase();
  const fits = (game: string) =>
    plain === `new/${game}` || library.about(game)?.endings.some((end) => plain.endsWith(end));
  return games.find((game) => game.editor && fits(game.name));
}

/** Lists the player's unsaved drafts, so that one is found again even if its file has gone. */
export function draftList(app: App): HTMLElement | null {
  const rows = draftNames().flatMap((name) => {
    const game = gameOfDraft(app, name);
    if (!game) return [];
    const isNew = name.replace(/( \(\d+\))+$/, "") === `new/${game.name}`;
    const label = isNew ? t("A new {game} level", { game: game.label ?? game.name }) : name;
    return html(
      "li",
      {},
      html("span", {}, label, " ", html("small", {}, ago(readDraft(name)?.updated ?? 0))),
      linkButton(t("Open"), addressOf("edit", name)),
      button(t("Discard"), () => askToDiscard(app, name, label), { kind: "quiet" }),
    );
  });
  if (rows.length === 0) return null;
  const heading = html("h2", { class: "caption" }, t("Unsaved drafts"));
  return html("section", { class: "panel drafts" }, heading, html("ul", { class: "listing" }, rows));
}

function askToDiscard(app: App, name: string, label: string): void {
  const discard = () => {
    dialog.close();
    removeDraft(name);
    app.redraw();
  };
  const dialog = showDialog(
    t("Discard this draft for good?"),
    "",
    html("p", {}, label),
    html(
      "div",
      { class: "row" },
      button(t("Keep it"), () => dialog.close(), { kind: "primary" }),
      button(t("Discard it"), discard),
    ),
  );
}
