import { call } from "../engine/engine";
import type { Catalog } from "../engine/types.gen";
import type { App } from "../routing/app";
import { button, dress, showDialog } from "../ui/controls";
import { fill, html } from "../ui/dom";
import { count, sentence } from "../ui/words";
import { type Choice, field, offer, Status } from "./fields";

const mostLevels = 100;

/** `playproof generate`, as a form. */
export function showGenerator(app: App, made: (levels: Catalog) => void): void {
  const generators = call("generators", true);
  const same = (text: string): Choice => [text, text];
  const game = offer(
    html("select", { name: "game" }),
    generators.map(({ game }) => same(game)),
  );
  const number = (name: string, value: number, min: number, max: number) =>
    html("input", { type: "number", required: true, name, value, min, max });
  const levels = number("count", 12, 1, mostLevels);
  const seed = number("seed", 1 + Math.floor(Math.random() * 99_999), 0, Number.MAX_SAFE_INTEGER);
  const grades: Choice[] = [
    ["0.1", "Gentle"],
    ["0.3", "Easy"],
    ["0.5", "Middling"],
    ["0.75", "Hard"],
    ["1", "Hardest"],
  ];
  const difficulty = offer(html("select", { name: "difficulty" }), grades, "0.3");
  const teaches = html("select", { name: "teaches" });
  const rising = offer(html("select", { name: "rising" }), [
    ["", "All alike, as for a test"],
    ["rising", "Rising to that difficulty"],
  ]);
  const bugs = offer(html("select", { name: "bugs" }), [
    ["0", "An empty board"],
    ["1", "A program with one bug"],
    ["2", "A program with two bugs"],
    ["3", "A program with three bugs"],
  ]);
  const symbols = html("fieldset", { class: "row" });
  const programs = html("div", { class: "stack" }, symbols, field("Pupils start with", bugs));
  const offerConcepts = () => {
    const chosen = generators.find((each) => each.game === game.value);
    const concepts = chosen?.concepts ?? [];
    const tick = (name: string) =>
      html(
        "label",
        {},
        html("input", { type: "checkbox", value: name, checked: true, disabled: name === "arrow" }),
        name,
      );
    fill(symbols, html("legend", {}, "Symbols that may appear"), chosen?.symbols?.map(tick));
    programs.hidden = !chosen?.symbols;
    offer(teaches, [["", "Anything"], ...concepts.map(same)]).disabled = concepts.length === 0;
  };
  game.addEventListener("change", offerConcepts);
  offerConcepts();

  const status = new Status();
  const generate = async () => {
    const order = {
      game: game.value,
      count: levels.valueAsNumber,
      seed: seed.valueAsNumber,
      difficulty: Number(difficulty.value),
      teaches: teaches.value ? [teaches.value] : [],
      rising: rising.value !== "",
      bugs: programs.hidden ? 0 : Number(bugs.value),
      symbols: programs.hidden
        ? undefined
        : [...symbols.querySelectorAll("input")].flatMap((box) => (box.checked ? box.value : [])),
    };
    status.say(`Making and proving ${count(order.count, "level")}…`);
    const generated = await app.prover.ask("generate", order);
    if (!generated) return;
    const title = sentence(`${order.game}${teaches.value && `: ${teaches.value}`}, set ${order.seed}`).slice(0, -1);
    dialog.close();
    made({ ...generated, campaigns: generated.campaigns.map((campaign) => ({ ...campaign, title })) });
  };
  const form = html(
    "form",
    { class: "stack" },
    html("div", { class: "row" }, field("Game", game), field("How many", levels)),
    html("div", { class: "row" }, field("Difficulty", difficulty), field("Must need", teaches)),
    field("The set is", rising),
    programs,
    field("Set number: the same number gives the same levels", seed),
    status.element,
    dress(html("button"), "Generate", { kind: "primary" }),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void status.during(generate);
  });
  const dialog = showDialog(
    "Generate levels",
    "",
    form,
    button("Cancel", () => dialog.close(), { kind: "quiet" }),
  );
  dialog.addEventListener("close", () => app.prover.cancel());
}
