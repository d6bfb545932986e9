// Which language the page is in: the player's own choice, or else the browser's.
import { currentPlayer, guest, progressEvents } from "../storage/progress";
import { set } from "../ui/dom";
import { lasting } from "../ui/storage";
import { english, isRightToLeft, useWording } from "../ui/words";
import { allWordings, languageOf } from "./catalogues";

/** Fires "change" when the screen must be drawn afresh. */
export const languageEvents = new EventTarget();

const keyOf = (player: string) => `language.${player}`;

/** A pupil picks a language before they can read the question of who they are, so that choice goes with the next name. */
let guestChose = false;

export function chooseLanguage(tag: string): void {
  guestChose = currentPlayer() === guest;
  lasting.set(keyOf(currentPlayer()), tag);
  languageEvents.dispatchEvent(new Event("change"));
}

progressEvents.addEventListener("player", () => {
  const tag = lasting.get(keyOf(guest));
  if (!guestChose || tag === null || currentPlayer() === guest) return;
  guestChose = false;
  lasting.set(keyOf(currentPlayer()), tag);
  lasting.remove(keyOf(guest));
});

/** The languages that the player reads, the best first. */
export function preferredTags(): string[] {
  const chosen = lasting.get(keyOf(currentPlayer()));
  return [...(chosen === null ? [] : [chosen]), ...navigator.languages];
}

/** The item in the first of the wanted languages that has one. Another region's will do. */
export function bestMatch<Item extends { tag: string }>(wanted: string[], items: Item[]): Item | undefined {
  for (const tag of wanted) {
    const exact = items.find((item) => item.tag.toLowerCase() === tag.toLowerCase());
    const found = exact ?? items.findLast((item) => languageOf(item.tag) === languageOf(tag));
    if (found) return found;
  }
  return undefined;
}

/** Words all that is drawn from now on for the player, and mirrors the layout if their language is read from the right. */
export function speakToPlayer(wording = bestMatch(preferredTags(), allWordings()) ?? english): void {
  useWording(wording);
  set(document.documentElement, { lang: wording.tag, dir: isRightToLeft() ? "rtl" : "ltr" });
}

/** For the screens of teachers, which are not translated. */
export function inEnglish<Visit>(screen: (visit: Visit) => boolean): (visit: Visit) => boolean {
  return (visit) => {
    speakToPlayer(english);
    return screen(visit);
  };
}
