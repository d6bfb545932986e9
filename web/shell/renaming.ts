// Mending a name that was mistyped. No work is ever lost by it.
import { draftNames, giveDraft } from "../storage/drafts";
import { choosePlayer, giveAll, guest, knownPlayers, playerNamed, tidyName } from "../storage/progress";
import { askForText, button, closed, showDialog } from "../ui/controls";
import { html } from "../ui/dom";
import { t } from "../ui/words";

async function agrees(question: string, consequence: string, yes: string): Promise<boolean> {
  const dialog = showDialog(
    question,
    "",
    html("p", {}, consequence),
    html(
      "div",
      { class: "row" },
      button(t("Cancel"), () => dialog.close(), { kind: "primary" }),
      button(yes, () => dialog.close("yes")),
    ),
  );
  return (await closed(dialog)) === "yes";
}

function become(old: string, player: string): void {
  for (const name of draftNames(old)) giveDraft(name, old, player);
  giveAll(old, player);
  choosePlayer(player);
}

export async function askToRename(player: string): Promise<void> {
  const typed = tidyName(await askForText(t("Change my name"), t("Your name"), t("That's me")));
  // A change of capitals alone would otherwise lead back to the same name.
  const name = playerNamed(typed) === player ? typed : playerNamed(typed);
  if (name === guest || name === player) return;
  const isTaken = knownPlayers().includes(name);
  const joining = t("{name} has played here before. Your work will join theirs, and that cannot be undone.", { name });
  if (!isTaken || (await agrees(t("Are you {name}?", { name }), joining, t("That's me")))) become(player, name);
}

export async function askToRemove(player: string): Promise<void> {
  const consequence = t("Its work goes back to the guest, so that its owner can claim it.");
  if (await agrees(t("Remove the name {name}?", { name: player }), consequence, t("Remove"))) become(player, guest);
}
