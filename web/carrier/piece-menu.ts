import { button, showDialog } from "../ui/controls";
import { type Child, fill, html, set } from "../ui/dom";
import { colours, figurine, gemArt, sizes } from "../ui/gems";
import { t } from "../ui/words";
import type { Look } from "./art";
import { colourName, gemName, shapeName } from "./names";

/** A row of radio buttons, each a picture of the gem that choosing it would make. */
function gemRow(
  name: string,
  words: string[],
  checked: string,
  gemOf: (word: string) => string,
  chosen: (word: string) => void,
) {
  const pictures = words.map(() => html("span"));
  const options = words.map((word, i) => {
    const label = colours.includes(word) ? colourName(word) : shapeName(word);
    const radio = html("input", { type: "radio", name, "aria-label": label, checked: word === checked });
    radio.addEventListener("change", () => chosen(word));
    return html("label", { class: "button", title: label }, radio, pictures[i]);
  });
  const redraw = () => pictures.map((picture, i) => fill(picture, figurine(gemArt(gemOf(words[i] ?? "")), 22)));
  redraw();
  return { element: html("div", { class: "gem-row", role: "radiogroup", "aria-label": name }, options), redraw };
}

/** A row of sizes and a row of colours. */
function gemPicker(initial: string, changed: (gem: string) => void): Child {
  let parts = initial.split(" ");
  const row = (name: string, part: number, words: string[]) => {
    const chosen = (word: string) => {
      parts = parts.with(part, word);
      for (const each of rows) each.redraw();
      changed(parts.join(" "));
    };
    return gemRow(name, words, parts[part] ?? "", (word) => parts.with(part, word).join(" "), chosen);
  };
  const rows = [row(t("Size"), 1, sizes), row(t("Colour"), 0, colours)];
  return rows.map(({ element }) => element);
}

function gemList(initial: string[], changed: (gems: string[]) => void): Child {
  const list = html("div", { class: "gem-row gem-list" });
  let gems = initial;
  let picked = initial[0] ?? "";
  const show = (next: string[]) => {
    if (next.length === 0) return;
    gems = next;
    const remover = (gem: string, i: number) =>
      fill(
        set(
          button(t("Remove"), () => show(gems.toSpliced(i, 1))),
          { "aria-label": t("Remove {gem}", { gem: gemName(gem) }) },
        ),
        figurine(gemArt(gem), 22),
      );
    fill(list, gems.map(remover));
    changed(gems);
  };
  show(initial);
  const pick = (gem: string) => {
    picked = gem;
  };
  return [
    list,
    html("p", {}, t("Press a gem above to remove it, or choose one to add.")),
    gemPicker(picked, pick),
    button(t("Add this gem"), () => show([...gems, picked]), { icon: "add" }),
  ];
}

function colourPair(initial: string[], changed: (colours: string[]) => void): Child {
  let pair = initial;
  return [t("colour|From"), t("colour|To")].map((name, part) => {
    const chosen = (colour: string) => {
      pair = pair.with(part, colour);
      changed(pair);
    };
    return [
      html("p", {}, name),
      gemRow(name, colours, pair[part] ?? "", (colour) => `${colour} circle`, chosen).element,
    ];
  });
}

/** The menu of a piece that has gems or colours. Each choice takes effect at once. */
export function showPieceMenu(look: Look, changed: (look: Look) => void): void {
  const list = () => gemList(look.gems, (gems) => changed({ ...look, gems }));
  const menus: Record<string, [string, () => Child]> = {
    split: [t("Which gem goes down?"), () => gemPicker(look.gems[0] ?? "", (gem) => changed({ ...look, gems: [gem] }))],
    spawner: [t("Which gems does it give, in order?"), list],
    goal: [t("Which gems does it take?"), list],
    recolour: [
      t("Which colour does it change?"),
      () => colourPair(look.colours, (colours) => changed({ ...look, colours })),
    ],
  };
  const [title = "", choices] = menus[look.kind] ?? [];
  const dialog = showDialog(
    title,
    "piece-menu",
    choices?.(),
    button(t("Done"), () => dialog.close(), { kind: "primary" }),
  );
  dialog.querySelector<HTMLElement>(":checked")?.focus();
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    dialog.close();
  });
}
