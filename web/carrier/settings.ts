import type { EditorHost } from "../play/game";
import { type Attributes, html } from "../ui/dom";
import { msgid, t } from "../ui/words";
import type { Sketch } from "./types.gen";

const symbols = ["arrow", "plus", "minus", "split"];

/** The level's keys other than its map, as a form. */
export function settingsForm(host: EditorHost): { element: HTMLElement; show(sketch: Sketch): void } {
  const updates: ((sketch: Sketch) => void)[] = [];
  const show = (sketch: Sketch) => {
    for (const update of updates) update(sketch);
  };
  const change = (key: string, value: string) => host.edit(`set ${key} ${value}`) || show(host.sketch() as Sketch);

  const field = (
    label: string,
    key: string,
    read: (sketch: Sketch) => string | number,
    attributes: Attributes = {},
  ) => {
    const input = html("input", { name: key, ...attributes });
    input.addEventListener("change", () => change(key, input.value));
    updates.push((sketch) => {
      input.value = String(read(sketch));
    });
    return html("label", { class: `field field-${key}` }, label, input);
  };

  const ticks = (label: string, key: string, words: string[], read: (sketch: Sketch) => string[]) => {
    const boxes = words.map((word) =>
      html("input", { type: "checkbox", value: word, "aria-label": `${label}: ${t(word)}` }),
    );
    const group = html(
      "fieldset",
      {},
      html("legend", {}, label),
      boxes.map((box) => html("label", {}, box, t(box.value))),
    );
    group.addEventListener("change", () =>
      change(key, boxes.flatMap((box) => (box.checked ? box.value : [])).join(", ")),
    );
    updates.push((sketch) => {
      for (const box of boxes) box.checked = read(sketch).includes(box.value);
    });
    return group;
  };

  const side = { type: "number", min: 1, max: 64 };
  const element = html(
    "section",
    { class: "panel carrier-settings", "aria-label": t("Settings") },
    field(t("Title"), "title", (sketch) => sketch.title),
    field(t("Brief"), "brief", (sketch) => sketch.brief),
    field(t("Columns"), "width", ({ scene }) => scene.width, side),
    field(t("Rows"), "height", ({ scene }) => scene.height, side),
    field(t("Most symbols"), "limit", ({ scene }) => (scene.limit < 0 ? "" : scene.limit), {
      type: "number",
      min: 0,
      placeholder: t("any"),
    }),
    field(t("Gems to win"), "need", (sketch) => (sketch.needsAll ? "" : sketch.scene.need), {
      type: "number",
      min: 1,
      placeholder: t("all"),
    }),
    ticks(t("The player may place"), "allow", symbols, ({ scene }) => scene.allow),
    ticks(t("It teaches"), "teaches", [...symbols, msgid("loop")], (sketch) => sketch.teaches),
  );
  return { element, show };
}
