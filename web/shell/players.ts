// Who is playing: the question, the button that shows the answer, and the player's file.
import { call, toBase64 } from "../engine/engine";
import { languageButton } from "../language/chooser";
import { offerGuestsWork } from "../storage/guest";
import { loadProgress } from "../storage/loading";
import {
  choosePlayer,
  currentPlayer,
  currentProgress,
  guest,
  knownPlayers,
  playerNamed,
  progressEvents,
} from "../storage/progress";
import { freePlayId } from "../storage/scope";
import { button, closed, fileButton, showDialog, textForm } from "../ui/controls";
import { type Child, download, fill, html, set } from "../ui/dom";
import { lasting } from "../ui/storage";
import { messageOf, msgid, t } from "../ui/words";
import { showNotice } from "./failures";
import { askToRemove, askToRename } from "./renaming";

/** As `progress.MaxBytes`. One byte more is enough for the engine to refuse a file. */
export const mostProgressBytes = 8 * 2 ** 20 + 1;

/** Changes player, having asked whether any guest's work is theirs. Waving that question away changes nothing. */
export async function changePlayer(typed: string): Promise<void> {
  const player = playerNamed(typed);
  if (player === guest || player === currentPlayer() || (await offerGuestsWork(player))) choosePlayer(player);
}

let offeredNames: string[] | undefined;

/** For a page that knows who may play: a class, or on a school's platform nobody else. */
export function offerOnlyNames(names: string[] | undefined): void {
  offeredNames = names;
}

/** The ways to say who is playing, but for the name left out. */
function nameChoices(choose: (name: string) => void, leftOut?: string): Child {
  const known = (offeredNames ?? knownPlayers())
    .filter((name) => name !== leftOut)
    .map((name) => button(name, () => choose(name), { icon: "player" }));
  return [
    known.length > 0 && html("div", { class: "row" }, known),
    !offeredNames && [
      textForm(t("Your name"), t("That's me"), choose),
      leftOut !== guest && button(t("Play as a guest"), () => choose(guest), { kind: "quiet" }),
    ],
  ];
}

/** Asks for a name, and gives false if the question is waved away. */
export async function askWhoIsPlaying(): Promise<boolean> {
  let chosen: string | undefined;
  const choose = (name: string) => {
    chosen = name;
    dialog.close();
  };
  const dialog = showDialog(t("Who is playing?"), "players", nameChoices(choose));
  await closed(dialog);
  if (chosen !== undefined) await changePlayer(chosen);
  return chosen !== undefined;
}

export async function downloadProgress(): Promise<void> {
  if (currentPlayer() === guest) await askWhoIsPlaying();
  // Whose it is comes first, so that even a file which is cut short can say.
  const { format, player, assignment = freePlayId, pupil, ...rest } = currentProgress();
  const text = JSON.stringify({ format, player, assignment, pupil, ...rest }, null, 2);
  if (player !== guest) download(`${player}.playproof.json`, `${text}\n`);
}

/** Each file goes to the player that it names. Gives those players, and a line for each file. */
async function loadFiles(files: File[]): Promise<{ owners: Set<string>; lines: string[] }> {
  const owners = new Set<string>();
  const lines: string[] = [];
  for (const file of files) {
    try {
      const loaded = call("readProgress", await toBase64(file.slice(0, mostProgressBytes)));
      const { player, counts } = loadProgress(loaded);
      if (!counts) {
        lines.push(t("{file} is from other work, so it does not count in this test.", { file: file.name }));
        continue;
      }
      owners.add(player);
      lines.push(
        player === guest
          ? t("Loaded {file} into the guest's progress.", { file: file.name })
          : t("Loaded {file} into {player}'s progress.", { file: file.name, player }),
      );
    } catch (failure) {
      lines.push(`${file.name}: ${messageOf(failure)}`);
    }
  }
  if (owners.has(currentPlayer())) progressEvents.dispatchEvent(new Event("player"));
  return { owners, lines };
}

function showProgressDialog(lines: string[] = []): void {
  const player = currentPlayer();
  const leave = (task: () => Promise<void>) => {
    dialog.close();
    void task();
  };
  const load = async (files: File[]) => {
    const { owners, lines } = await loadFiles(files);
    const [owner, ...others] = owners;
    dialog.close();
    // A guest who brings a file is its owner. A named player stays, and can change with one press.
    if (player === guest && owner !== undefined && others.length === 0) await changePlayer(owner);
    showProgressDialog(lines);
  };
  const notice = html("div", { role: "alert", class: "notice" });
  const dialog = showDialog(
    player === guest ? t("You are playing as a guest") : t("{player}'s progress", { player }),
    "players",
    html(
      "p",
      {},
      lasting.keepsAll ? t("Your progress is kept in this browser, which may forget it.") : t(cannotKeep),
      " ",
      t("Download it to hand it in, or to carry on at another computer."),
    ),
    html(
      "div",
      { class: "row" },
      button(t("Download progress"), () => leave(downloadProgress), { icon: "download", kind: "primary" }),
      fileButton(t("Load progress"), load, { icon: "upload" }),
    ),
    notice,
    player !== guest &&
      !offeredNames &&
      html(
        "div",
        { class: "row" },
        button(t("Change my name"), () => leave(() => askToRename(player)), { kind: "quiet" }),
        button(t("Remove this name"), () => leave(() => askToRemove(player)), { kind: "quiet" }),
      ),
    offeredNames?.length !== 0 &&
      html("h3", {}, player === guest ? t("Who is playing?") : t("Is someone else playing?")),
    nameChoices((name) => leave(() => changePlayer(name)), player),
    html(
      "div",
      { class: "row" },
      languageButton("quiet"),
      button(t("Close"), () => dialog.close(), { kind: "quiet" }),
    ),
  );
  fill(
    notice,
    lines.map((line) => html("p", {}, line)),
  );
}

export function playerButton(): HTMLButtonElement {
  const control = button(currentPlayer() || t("Guest"), () => showProgressDialog(), {
    icon: "player",
    kind: "quiet player",
  });
  return set(control, { title: t("Who is playing, and their progress") });
}

const cannotKeep = msgid("This browser cannot keep your progress: its storage is full or turned off.");

/** Says so as soon as the browser refuses to store something, and again before the page is left. */
export function warnOfRefusedStorage(): void {
  const warn = () =>
    showNotice(
      `${t(cannotKeep)} ${t("Download it before you leave.")}`,
      button(t("Download progress"), () => void downloadProgress(), { icon: "download", kind: "primary" }),
    );
  lasting.addEventListener("refused", warn, { once: true });
  addEventListener("beforeunload", (event) => lasting.keepsAll || event.preventDefault());
}
