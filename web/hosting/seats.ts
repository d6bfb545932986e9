// Whose levels are on show. In a page that a whole class shares, each pupil picks their name and sees their own.
import "./hosting.css";
import { only } from "../catalog/catalog";
import type { Library } from "../catalog/library";
import type { Seat } from "../engine/types.gen";
import { languageButton } from "../language/chooser";
import type { Screen } from "../routing/app";
import { changePlayer, offerOnlyNames } from "../shell/players";
import { catchUp } from "../storage/loading";
import { currentPlayer, noteDeal } from "../storage/progress";
import { enterScope, scopeOf } from "../storage/scope";
import { button } from "../ui/controls";
import { html } from "../ui/dom";
import { muteButton } from "../ui/sound";
import { t } from "../ui/words";
import { otherWork, titleOfWork } from "./works";

/** True if a school's platform has said who is playing, so that no other name is offered. */
let isNamedByPlatform = false;

export function keepToOnePlayer(): void {
  isNamedByPlatform = true;
}

function seatOf({ own }: Library): Seat | undefined {
  return own.class?.find(({ player }) => player === currentPlayer());
}

const linkOf = ({ linked }: Library, campaign?: string) =>
  linked.find(({ campaigns }) => campaigns[0]?.id === campaign);

/** Takes up the progress that goes with a campaign. A link is not the class's, and is open to anyone. */
export function turnTo(library: Library, campaign?: string): void {
  const link = linkOf(library, campaign);
  const seats = link ? undefined : library.own.class;
  enterScope(scopeOf(() => link ?? library.own));
  offerOnlyNames(isNamedByPlatform ? [] : seats?.map(({ player }) => player));
  const seat = seatOf(library);
  if (seats) library.showOnly(seat?.hand ?? []);
  if (seats && !seat) return;
  if (seats && seat)
    noteDeal(
      seat.player,
      only(library.own, ({ hash }) => seat.hand.includes(hash)),
    );
  catchUp(currentPlayer());
}

/** Puts the list of names in a screen's place, until one is picked. */
export function onceSeated(screen: Screen): Screen {
  return (visit) => {
    const { library } = visit.app;
    const { own } = library;
    if (!own.class || seatOf(library) || linkOf(library, visit.parts[0])) return screen(visit);
    const names = own.class.map(({ player }) =>
      html(
        "li",
        { dir: "auto" },
        button(player, () => void changePlayer(player)),
      ),
    );
    const stranger = t("Your teacher's list does not say which pupil {name} is. Please tell your teacher.", {
      name: currentPlayer(),
    });
    visit.show(
      t("Who is playing?"),
      "sheet",
      html("header", { class: "bar" }, html("h1", {}, t("Who is playing?")), languageButton(), muteButton()),
      html(
        "main",
        {},
        html("h2", { dir: "auto" }, titleOfWork(own)),
        isNamedByPlatform
          ? html("p", { role: "alert" }, stranger)
          : [
              html("p", {}, t("Pick your name to see your levels. If it is not here, tell your teacher.")),
              html("ul", { class: "seats" }, names),
            ],
        otherWork(),
      ),
    );
    return true;
  };
}
