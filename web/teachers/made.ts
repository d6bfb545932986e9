// A pupil's own level, in the class grid.
import type { Sheet, Task } from "../engine/types.gen";
import { openPreview } from "../play/preview";
import type { Visit } from "../routing/app";
import { requirementList } from "../screens/make";
import { button, showDialog } from "../ui/controls";
import { download, html } from "../ui/dom";
import { icon } from "../ui/icons";

export function madeCell(visit: Visit, task: Task, sheet: Sheet): HTMLElement {
  const { status = "not begun", checklist } = sheet.made ?? {};
  if (status === "not begun" || !checklist)
    return html("td", { "data-status": status }, html("span", { role: "img", "aria-label": "not begun" }, "·"));
  const met = `${checklist.requirements.filter(({ state }) => state === "met").length}/${checklist.requirements.length}`;
  const title = `${sheet.label}, their own level: ${met} met`;
  const shown = html("button", { type: "button", title, "aria-label": title }, status === "won" ? icon("check") : met);
  shown.addEventListener("click", () => showMade(visit, task, sheet));
  return html("td", { "data-status": status, class: "made" }, shown);
}

function showMade(visit: Visit, { game }: Task, { label, made }: Sheet): void {
  if (!made) return;
  const { text, checklist } = made;
  const title = `${label}: their own level`;
  const ending = visit.app.library.about(game)?.endings[0] ?? "";
  const bundle = { path: `level${ending}`, number: checklist.number, files: {}, text };
  const open = (solution?: string) => () => {
    dialog.close();
    openPreview(visit, { title, game, bundle, solution });
  };
  const dialog = showDialog(
    title,
    "",
    requirementList(checklist),
    html(
      "div",
      { class: "row" },
      checklist.hash && button("Play it", open(), { icon: "play", kind: "primary" }),
      checklist.solution !== undefined && button("Watch it won", open(checklist.solution)),
      button("Download it", () => download(label + ending, text), { icon: "download" }),
      button("Close", () => dialog.close(), { kind: "quiet" }),
    ),
  );
}
