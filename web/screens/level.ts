import { type Place, placeAddress } from "../catalog/library";
import { call } from "../engine/engine";
import { Play } from "../engine/play";
import { briefing, briefOf, titleOf } from "../language/levels";
import type { GameUi, Stage } from "../play/game";
import { Hints } from "../play/hints";
import { Messages } from "../play/messages";
import { playsButton } from "../play/plays";
import { standing } from "../play/standing";
import { showSuccess } from "../play/success";
import { toolbar } from "../play/toolbar";
import { addressOf } from "../routing/address";
import type { Screen, Visit } from "../routing/app";
import { bar, type Way } from "../shell/bar";
import { Autosave } from "../storage/autosave";
import { linkButton } from "../ui/controls";
import { announce, type Child, html } from "../ui/dom";
import { problemList } from "../ui/problems";
import { t } from "../ui/words";

export const levelScreen: Screen = (visit) => {
  const { app, signal } = visit;
  const place = app.library.place(visit.parts);
  const game = app.game(place?.entry.game ?? "");
  if (!place || !game) return false;
  const followDisk = (event: Event) => app.library.place(visit.parts)?.entry === place.entry && event.preventDefault();
  app.library.addEventListener("replaced", followDisk, { signal });
  const loaded = call("load", app.library.bundle(place.entry));
  if (loaded.level) {
    playLevel(visit, place, game, new Play(loaded, signal));
  } else {
    const faults = html(
      "main",
      {},
      html("p", {}, t("This level cannot be played until its errors are mended.")),
      problemList(loaded.problems ?? []),
    );
    visit.show(
      titleOf(place.entry),
      "sheet",
      bar(wayBack(place), titleOf(place.entry), editLink(visit, place, game)),
      faults,
    );
  }
  return true;
};

function editLink({ app }: Visit, place: Place, game: GameUi): Child {
  const editable = game.editor && app.library.allowsEditing(place.campaign);
  return (
    editable && linkButton(t("Edit this level"), placeAddress("edit", place), { icon: "edit", kind: "quiet bare" })
  );
}

function wayBack({ campaign }: Place): Way {
  return { label: t("All levels"), address: addressOf("campaign", campaign.id) };
}

/** `index` is that of the level in the same file that the game leads to, if it names one. */
function wayOn({ campaign, entry }: Place, index?: number): Way {
  const named = campaign.levels.find(
    ({ files, number }) => index !== undefined && files[0] === entry.files[0] && number === index + 1,
  );
  const next = named ?? campaign.levels[campaign.levels.indexOf(entry) + 1];
  if (!next || next.extra !== entry.extra) return wayBack({ campaign, entry });
  return { label: t("Next level"), address: placeAddress("level", { campaign, entry: next }) };
}

function playLevel(visit: Visit, place: Place, game: GameUi, play: Play): void {
  const { app, signal, show } = visit;
  const { campaign, entry } = place;
  const autosave = new Autosave(play, place, signal);
  const messages = new Messages(briefing(entry), signal);
  const stage: Stage = {
    play,
    signal,
    root: html("div", { class: `stage stage-${game.name}` }),
    say: (text) => messages.show(text),
    attempt: () => autosave.countAttempt(),
    celebrate: () =>
      showSuccess(
        visit,
        entry,
        { cost: play.cost, helped: autosave.helped },
        wayOn(place, game.nextLevel?.(play.view)),
      ),
    hidesRoute: campaign.hidesRoute,
    askForHint: campaign.hints ? () => void hints?.give() : undefined,
  };
  const title = [html("span", { class: "number" }, campaign.levels.indexOf(entry) + 1), titleOf(entry)];
  const tools = toolbar(stage, game, playsButton(visit, place, play, autosave), editLink(visit, place, game));
  show(
    titleOf(entry),
    "level",
    bar(wayBack(place), title, standing(visit, place), tools),
    html("main", {}, messages.element, stage.root),
  );
  announce(`${titleOf(entry)}. ${briefOf(entry)}`);

  play.onChange(() => messages.clear());
  const board = game.mount(stage);
  const hints = campaign.hints
    ? new Hints({
        play,
        board,
        messages,
        prover: app.prover,
        bundle: app.library.bundle(entry),
        knownPlan: () => entry.finding?.solution ?? "",
        used: () => autosave.countHint(),
      })
    : undefined;
  if (play.pace === "turn-based") hints?.keepLookout(signal);
  void app.library.prove([entry]);
}
