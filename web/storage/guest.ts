// A guest's work joins a name only when its owner says so.
import type { ProgressRecord } from "../engine/types.gen";
import { titleOfName } from "../language/levels";
import { button, closed, showDialog } from "../ui/controls";
import { html } from "../ui/dom";
import { lasting } from "../ui/storage";
import { ago, t, tn, tx } from "../ui/words";
import { draftNames, giveDraft, readDraft } from "./drafts";
import { chosenPlayer, giveFromGuest, giveMadeFromGuest, guest, progressOf } from "./progress";
import { currentScope } from "./scope";

/** One thing that a guest has done. */
interface Deed {
  label: string;
  won: boolean;
  updated: number;
  give(player: string): void;
}

/** From the record alone, since it may be of a level in another page. */
function levelName({ campaign, path }: ProgressRecord): string {
  return `${titleOfName(campaign)} ${titleOfName(path.replace(/(\.[a-z]+)+(?=#|$)/i, "").replace(/[-_]/g, " "))}`;
}

function guestsDeeds(): Deed[] {
  const { levels, made, endless = [] } = progressOf(guest);
  const giver = (hash: string) => (player: string) => giveFromGuest(player, new Set([hash]));
  const plays = levels.map((record) => {
    const won = record.solution !== undefined;
    const level = levelName(record);
    const label = won ? t("Won: {level}", { level }) : t("Begun: {level}", { level });
    return { label, won, updated: record.updated, give: giver(record.hash) };
  });
  const runs = endless.map(({ hash, distance, updated }) => ({
    label: t("An endless run of {distance} m", { distance }),
    won: false,
    updated,
    give: giver(hash),
  }));
  const drafts = draftNames(guest).map((name) => ({
    label: t("Unsaved draft: {name}", { name }),
    won: false,
    updated: readDraft(name, guest)?.updated ?? 1,
    give: (player: string) => giveDraft(name, guest, player),
  }));
  const own = made ? [{ label: t("My own level"), won: false, updated: made.updated, give: giveMadeFromGuest }] : [];
  return [...plays, ...runs, ...own, ...drafts].sort((a, b) => b.updated - a.updated);
}

function question(wins: number): string {
  if (wins === 0) return t("Is this work yours?");
  return tn("Is this win yours?", "Are these {n} wins yours?", wins);
}

/**
 * Asks a player whether the guest's work is theirs, and gives false if the question is waved away. They are not asked
 * twice about the same work, unless they play as a guest.
 */
export async function offerGuestsWork(player: string): Promise<boolean> {
  const askedKey = `asked.${currentScope().assignment ?? ""}${player}`;
  const asked = Number(lasting.get(askedKey));
  const deeds = guestsDeeds();
  const fresh = deeds.filter((deed) => deed.updated > asked);
  if (deeds.length === 0 || (fresh.length === 0 && chosenPlayer() !== guest)) return true;
  const likely = fresh.length > 0 ? fresh : deeds;
  const boxes = deeds.map((deed) => html("input", { type: "checkbox", checked: likely.includes(deed) }));
  const answer = (yes: boolean) => () => {
    for (const [i, deed] of deeds.entries()) if (yes && boxes[i]?.checked) deed.give(player);
    lasting.set(askedKey, String(Math.max(...deeds.map((deed) => deed.updated))));
    dialog.close("answered");
  };
  const rows = deeds.map(({ label, updated }, i) =>
    html("li", {}, html("label", {}, boxes[i], html("span", {}, label, " ", html("small", {}, ago(updated))))),
  );
  const dialog = showDialog(
    question(likely.filter((deed) => deed.won).length),
    "guest",
    html(
      "p",
      {},
      tx("Someone played here as a guest. What is ticked goes to {player}.", { player: html("bdi", {}, player) }),
    ),
    html("ul", { class: "ticks" }, rows),
    html("div", { class: "row" }, button(t("No, not mine"), answer(false)), button(t("Yes, mine"), answer(true))),
  );
  return (await closed(dialog)) === "answered";
}
