// Setting a level to be made. Each tick is one line of design rules.
import { call } from "../engine/engine";
import type { Task, Wish } from "../engine/types.gen";
import type { App } from "../routing/app";
import { type Child, fill, html } from "../ui/dom";
import { type Choice, field, offer } from "./fields";

const heading = "Level:\n";

/** Finds a wish's line, and its value. */
const lineOf = ({ fact, sign }: Wish) => new RegExp(`^    \\(${fact} ${sign} (\\w+)\\)\\n`, "m");

export function taskField(app: App, initial: Task | undefined, changed: (task: Task | undefined) => void): HTMLElement {
  let task = initial;
  const games = app.games.filter(({ editor }) => editor).map(({ name, label }): Choice => [name, label ?? name]);
  const game = offer(html("select", { name: "make" }), [["", "Nothing"], ...games], task?.game);
  const details = html("div", { class: "stack" });
  const draw = () => fill(details, task && detailsOf(task, changed));
  game.addEventListener("change", () => {
    task = game.value ? { game: game.value, brief: task?.brief ?? "", rules: heading } : undefined;
    changed(task);
    draw();
  });
  draw();
  return html("div", { class: "stack task-field" }, field("Each pupil also makes a level of", game), details);
}

function detailsOf(task: Task, changed: (task: Task) => void): Child {
  const brief = html("input", { name: "brief", value: task.brief, maxlength: 300, dir: "auto" });
  const rules = html("textarea", { name: "rules", rows: 5, spellcheck: "false", wrap: "off" }, task.rules);
  const ticks = html("div", {});
  const change = (changes: Partial<Task>) => changed(Object.assign(task, changes));
  const tick = (wish: Wish) => {
    const [line, value = wish.value] = lineOf(wish).exec(task.rules) ?? [];
    const box = html("input", { type: "checkbox", checked: line !== undefined, "aria-label": wish.label });
    const number = html("input", { type: "number", min: 0, max: 9999, value, "aria-label": `${wish.label} how many` });
    const write = () => {
      const wanted = wish.sign === "=" ? wish.value : Math.max(Math.round(number.valueAsNumber) || 0, 0);
      const others = `${task.rules.replace(lineOf(wish), "").trimEnd() || heading.trim()}\n`;
      rules.value = others + (box.checked ? `    (${wish.fact} ${wish.sign} ${wanted})\n` : "");
      change({ rules: rules.value });
    };
    box.addEventListener("change", write);
    number.addEventListener("input", () => {
      box.checked = true;
      write();
    });
    return html(
      "div",
      { class: "kind" },
      html("label", { class: "kind" }, box, wish.label),
      wish.sign !== "=" && number,
    );
  };
  const drawTicks = () => fill(ticks, call("wishes", task.game).map(tick));
  brief.addEventListener("input", () => change({ brief: brief.value }));
  rules.addEventListener("input", () => {
    change({ rules: rules.value });
    drawTicks();
  });
  drawTicks();
  return [
    field("What to tell them", brief),
    html("p", {}, "It must be winnable, and not the level that they start with. Tick what else it must have."),
    ticks,
    html("details", {}, html("summary", {}, "Write more as design rules"), field("Design rules", rules)),
  ];
}
