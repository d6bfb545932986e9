// A page that a whole class shares: each pupil picks their name, and sees their own levels.
import "./hosting.css";
import type { Library } from "../catalog/library";
import type { Seat } from "../engine/types.gen";
import { languageButton } from "../language/chooser";
import { addressOf } from "../routing/address";
import type { Screen } from "../routing/app";
import { changePlayer, offerOnlyNames } from "../shell/players";
import { currentPlayer, noteDeal, playerNamed, progressEvents } from "../storage/progress";
import { button, linkButton } from "../ui/controls";
import { html } from "../ui/dom";
import { muteButton } from "../ui/sound";
import { t } from "../ui/words";

/** Shows only a seat's levels, and notes in the player's progress that they were dealt. */
export function takeSeat(library: Library, seat: Seat | undefined): void {
  library.showOnly(seat?.hand ?? []);
  if (seat) noteDeal(currentPlayer(), library.catalog);
}

/** Call it before the app listens for a change of player, so that a redraw finds the new levels. */
export function seatWhoeverPlays(library: Library, seats: Seat[]): void {
  const seat = () =>
    takeSeat(
      library,
      seats.find(({ player }) => playerNamed(player) === currentPlayer()),
    );
  offerOnlyNames(seats.map(({ player }) => player));
  progressEvents.addEventListener("player", seat);
  seat();
}

/** Puts the list of names in a screen's place, until one is picked. */
export function onceSeated(screen: Screen): Screen {
  return (visit) => {
    const { own, hand } = visit.app.library;
    if (!own.class || hand?.length) return screen(visit);
    const names = own.class.map(({ player }) =>
      html(
        "li",
        { dir: "auto" },
        button(player, () => void changePlayer(player)),
      ),
    );
    visit.show(
      t("Who is playing?"),
      "sheet",
      html("header", { class: "bar" }, html("h1", {}, t("Who is playing?")), languageButton(), muteButton()),
      html(
        "main",
        {},
        html("p", {}, t("Pick your name to see your levels. If it is not here, tell your teacher.")),
        html("ul", { class: "seats" }, names),
        linkButton(t("Mark hand-ins"), addressOf("marks"), { icon: "marks", kind: "quiet" }),
      ),
    );
    return true;
  };
}
