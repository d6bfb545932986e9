import { type Place, parText } from "../catalog/library";
import { pictureOf } from "../catalog/pictures";
import { titleOf } from "../language/levels";
import type { Visit } from "../routing/app";
import { countHint } from "../storage/progress";
import { button, showDialog } from "../ui/controls";
import { fill, html } from "../ui/dom";
import { t } from "../ui/words";
import { openPreview } from "./preview";
import { verdictBadge, verdictOf } from "./verdict";

/** A player sees the par. An author sees the verdict, and can open all that the proof found. */
export function standing(visit: Visit, place: Place): HTMLElement {
  const { entry } = place;
  const { library } = visit.app;
  const showAll = () => {
    const watch = (title: string, solution: string, ending?: string) => {
      dialog.close();
      countHint(place);
      openPreview(visit, { title, game: entry.game, bundle: library.bundle(entry), solution, ending });
    };
    const dialog = showDialog(
      titleOf(entry),
      "",
      entry.finding?.whyNotAt && pictureOf(visit.app, entry, visit.signal),
      verdictOf(entry.finding, watch),
      button(t("Close"), () => dialog.close(), { kind: "quiet" }),
    );
  };
  const { authoring } = library.catalog;
  const chip = authoring
    ? button(t("What the proof found"), showAll, { kind: "standing" })
    : html("span", { class: "par" });
  const refresh = () =>
    fill(
      chip,
      authoring && verdictBadge(entry.finding),
      (!authoring || entry.finding?.verdict === "winnable") && parText(entry.finding),
    );
  refresh();
  library.addEventListener("proved", refresh, { signal: visit.signal });
  return chip;
}
