import type { Place } from "../catalog/library";
import type { Play } from "../engine/play";
import type { Visit } from "../routing/app";
import type { Autosave } from "../storage/autosave";
import { progressEvents } from "../storage/progress";
import { button, showDialog } from "../ui/controls";
import { html, set } from "../ui/dom";
import { costText, t } from "../ui/words";
import { openPreview } from "./preview";

/** Opens the player's best win, and any plays that were put aside. It shows only when there is one or the other. */
export function playsButton(visit: Visit, { entry }: Place, play: Play, autosave: Autosave): HTMLElement {
  const { library } = visit.app;
  const unit = library.about(entry.game)?.unit;
  const showPlays = () => {
    const { solution, cost = 0, helped, aside = [] } = autosave.record ?? {};
    const row = (text: string, label: string, action: () => void) => {
      const choose = () => {
        dialog.close();
        action();
      };
      return html("li", {}, html("span", {}, text), button(label, choose));
    };
    const watch = () =>
      openPreview(visit, { title: t("My best win"), game: entry.game, bundle: library.bundle(entry), solution });
    const sizeOf = (work: string) => {
      try {
        return costText(play.pace === "turn-based" ? play.split(work).length : play.costOf(work), unit);
      } catch {
        // A program that was being typed may have no cost yet.
        return costText(work.trimEnd().split("\n").length, "line");
      }
    };
    const best = { cost: costText(cost, unit) };
    const dialog = showDialog(
      t("My plays of this level"),
      "",
      html(
        "ul",
        { class: "listing" },
        solution !== undefined &&
          row(helped ? t("Best win: {cost}, with help", best) : t("Best win: {cost}", best), t("Watch"), watch),
        aside.map((work) =>
          row(t("From another tab or computer: {cost}", { cost: sizeOf(work) }), t("Go back to it"), () =>
            autosave.takeUp(work),
          ),
        ),
      ),
      button(t("Close"), () => dialog.close(), { kind: "quiet" }),
    );
  };
  const control = button(t("My plays"), showPlays, { icon: "star", kind: "compact" });
  const refresh = () => {
    const { record } = autosave;
    set(control, { hidden: record?.solution === undefined && !record?.aside?.length });
  };
  refresh();
  progressEvents.addEventListener("written", refresh, { signal: visit.signal });
  return control;
}
