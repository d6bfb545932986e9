import type { Loose, Sheet } from "../engine/types.gen";
import { html } from "../ui/dom";
import { type Choice, field, offer } from "./fields";

/** The hand-ins that nothing places, each with a choice of pupil. */
export function placings(loose: Loose[], sheets: Sheet[], place: (file: Loose, key: string) => void): HTMLElement {
  const pupils = sheets.flatMap(({ key, label, email, id }): Choice[] =>
    key ? [[key, [label, email || id].filter(Boolean).join(" · ")]] : [],
  );
  const rowOf = (file: Loose) => {
    const choice = offer(html("select", { name: "pupil" }), [["", "Nobody yet"], ...pupils], file.key);
    choice.addEventListener("change", () => place(file, choice.value));
    return field(`${file.name || "No name"}, in ${file.file}`, choice);
  };
  return html(
    "section",
    { class: "panel stack placings" },
    html("h2", {}, "Whose are these?"),
    html("p", {}, "They count for no pupil of your list until you say."),
    loose.map(rowOf),
  );
}
