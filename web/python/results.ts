// What a queue should give, beside what it has given so far.
import { type Child, html } from "../ui/dom";
import { listOf, t } from "../ui/words";
import { gemList, sizedGem } from "./belt";
import type { Example, Film, Frame, Gem, Scene, Variable } from "./types.gen";

function slot(gem: string, state: string): HTMLElement {
  return html("span", { class: "python-slot", "data-state": state }, sizedGem(gem));
}

/** A picture of a queue that is also named in words. */
export function queueRow(queue: string[]): HTMLElement {
  const gems = queue.map((gem) => html("span", { class: "python-slot" }, sizedGem(gem)));
  return html("div", { class: "python-slots", dir: "ltr", "aria-hidden": true }, gems);
}

function goalRow(goal: number, wanted: Gem[], delivered: Gem[]): Child {
  const namesIn = (gems: Gem[]) => gems.filter((gem) => gem.goal === goal).map(({ name }) => name);
  const [wants, has] = [namesIn(wanted), namesIn(delivered)];
  const slots = Array.from({ length: Math.max(wants.length, has.length) }, (_, i) => {
    const [want, got] = [wants[i], has[i]];
    return got && got === want ? slot(got, "right") : [got && slot(got, "wrong"), want && slot(want, "wanted")];
  });
  const spoken = [
    wants.length ? gemList(wants) : t("nothing"),
    has.length > 0 && t("It has: {gems}", { gems: gemList(has) }),
  ];
  return html(
    "li",
    {},
    html("span", {}, t("Goal {goal} wants", { goal })),
    html(
      "span",
      { class: "python-slots", dir: "ltr", role: "img", "aria-label": spoken.filter(Boolean).join(". ") },
      slots.length ? slots : t("nothing"),
    ),
  );
}

function linesRow(label: string, lines: string[], wanted = lines): Child {
  const shown = lines.map((line, i) => [html("samp", { "data-wrong": line !== wanted[i], dir: "auto" }, line), " "]);
  return lines.length > 0 && html("li", {}, html("span", {}, label), html("span", { class: "python-slots" }, shown));
}

export function results(scene: Scene, example: Example, film?: Film, frame?: Frame): HTMLElement {
  const delivered = film?.deliveries.slice(0, frame?.delivered ?? 0) ?? [];
  return html(
    "ul",
    { class: "python-results" },
    Array.from({ length: scene.goals }, (_, i) => goalRow(i + 1, example.deliveries, delivered)),
    linesRow(t("It should print"), example.printed),
    linesRow(t("It has printed"), film?.printed.slice(0, frame?.printed ?? 0) ?? [], example.printed),
  );
}

export function spokenValue({ gem, value }: Variable): string {
  return gem < 0 ? value : gemList([value]);
}

export function variableList(frame: Frame | undefined, before: Frame | undefined): Child {
  const item = (variable: Variable) => {
    const { name, value, gem } = variable;
    const isNew = !before?.variables.some((old) => old.name === name && old.value === value && old.gem === gem);
    const shown =
      gem < 0
        ? value
        : html("span", { class: "python-slot", role: "img", "aria-label": spokenValue(variable) }, sizedGem(value));
    return html("li", { "data-new": isNew, "data-local": variable.function !== "", dir: "ltr" }, `${name} = `, shown);
  };
  return frame?.variables.map(item);
}

export function mustUse({ uses }: Scene): Child {
  const words = listOf(uses.map((word) => (word === "variable" ? t("a variable") : word)));
  return uses.length > 0 && html("p", { class: "python-uses" }, t("You must use {words}.", { words }));
}
