import { button, showDialog } from "../ui/controls";
import { html } from "../ui/dom";

export interface ConflictChoices {
  download(): void;
  takeTheirs(): void;
  saveOver(): void;
}

/** `difference` is a unified diff from the file on disk to the draft, or "" if the file has gone. */
export function showConflict(difference: string, { download, takeTheirs, saveOver }: ConflictChoices): void {
  const closeThen = (action: () => void) => () => {
    dialog.close();
    action();
  };
  const lines = difference
    .slice(difference.indexOf("\n@@") + 1)
    .trimEnd()
    .split("\n");
  const isGone = difference === "";
  const dialog = showDialog(
    `Not saved: the file has ${isGone ? "been deleted" : "changed on disk"}`,
    "conflict",
    !isGone && html("pre", { tabindex: 0, role: "group", "aria-label": "The difference" }, lines.map(lineOf)),
    html(
      "div",
      { class: "row" },
      button("Keep editing", () => dialog.close(), { kind: "primary" }),
      button("Download mine", download, { icon: "download" }),
      !isGone && button("Take the disk's", closeThen(takeTheirs)),
      button(isGone ? "Save it again" : "Save mine over it", closeThen(saveOver)),
    ),
  );
}

function lineOf(line: string): HTMLElement {
  const text = line.slice(1);
  if (line.startsWith("-")) return html("del", {}, html("b", {}, "On disk"), text);
  if (line.startsWith("+")) return html("ins", {}, html("b", {}, "Yours"), text);
  if (line.startsWith(" ")) return html("span", {}, html("b"), text);
  const start = /^@@ .*\+(\d+)/.exec(line)?.[1];
  return html("small", {}, start ? `From line ${start}` : text);
}
