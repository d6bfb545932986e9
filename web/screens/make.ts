// The level that a pupil was set to make, beside the list of what it must have.
import "./make.css";
import { Draft } from "../editor/draft";
import { Workbench } from "../editor/workbench";
import { call } from "../engine/engine";
import type { Checklist, Task } from "../engine/types.gen";
import { addressOf } from "../routing/address";
import type { App, Screen } from "../routing/app";
import { wayHome } from "../shell/bar";
import { currentProgress, noteMade } from "../storage/progress";
import { button } from "../ui/controls";
import { announce, type Child, fill, html, set } from "../ui/dom";
import { type IconName, icon } from "../ui/icons";
import { msgid, t } from "../ui/words";

/** As long as marking allows. */
export const secondsToExamine = 30;
const pauseBeforeExamining = 400;

const signs: Record<string, [IconName, string]> = {
  met: ["check", msgid("Done")],
  "not met": ["cross", msgid("Not yet")],
  unsettled: ["warning", msgid("Too big to check")],
};

export function requirementList({ requirements }: Checklist): HTMLElement {
  const rows = requirements.map(({ text, state }) => {
    const [sign, meaning] = signs[state] ?? ["warning", state];
    const shown = html("span", { role: "img", "aria-label": t(meaning), title: t(meaning) }, icon(sign));
    return html("li", { "data-state": state }, shown, html("span", { dir: "auto" }, text));
  });
  return html("ul", { class: "requirements" }, rows);
}

function summaryOf({ state, requirements }: Checklist): string {
  if (state === "met") return t("It has everything! To hand it in, press your name and download your progress.");
  const done = requirements.filter((each) => each.state === "met").length;
  const tally = t("{done} of {total} done.", { done, total: requirements.length });
  return state === "unsettled" ? `${tally} ${t("The rest is too big to check, so try a smaller level.")}` : tally;
}

export function taskCard(app: App): Child {
  const task = app.library.own.assignment?.task;
  if (!task) return null;
  return html(
    "li",
    {},
    html(
      "a",
      { class: "card", href: addressOf("make") },
      html("div", { class: "emblem", "aria-hidden": true }, app.game(task.game)?.emblem()),
      html("h2", {}, t("My own level")),
      html("p", { dir: "auto" }, task.brief || t("Make a level for someone else to play.")),
    ),
  );
}

/** `#/make`. The text is kept in the pupil's progress at each change, so it is handed in with the rest. */
export const makeScreen: Screen = (visit) => {
  const { app, signal } = visit;
  const { assignment } = app.library.own;
  const task = assignment?.task;
  const game = app.game(task?.game ?? "");
  if (!task || !game?.editor) return false;
  const { made } = currentProgress();
  let known = made?.text;
  const draft = new Draft(`task/${assignment.id}`, null, known ?? call("starter", game.name), signal);
  const [list, examine] = checklist(app, task, signal);
  draft.onChange(() => {
    if (!draft.changed) return;
    noteMade(draft.text, known);
    known = draft.text;
    draft.saved(null, draft.text);
    examine(draft.text);
  });
  const takeUp = (text: string) => {
    noteMade(text, undefined);
    app.redraw();
  };
  const panel = html(
    "section",
    { class: "panel task", tabindex: 0, "aria-label": t("What your level must have") },
    html("h2", { class: "caption" }, t("What your level must have")),
    task.brief && html("p", { dir: "auto" }, task.brief),
    list,
    made?.aside?.map((text, i) =>
      button(t("Go back to other version {number}", { number: i + 1 }), () => takeUp(text), { kind: "quiet" }),
    ),
  );
  new Workbench(visit, game, { game: game.name, path: "" }, draft).open(t("My own level"), wayHome, panel);
  examine(draft.text);
  return true;
};

/** It has a prover of its own, since the editor's is cancelled at each change and is busy with its advice. */
function checklist(app: App, task: Task, signal: AbortSignal): [HTMLElement, (text: string) => void] {
  const element = html("div", {}, html("p", {}, t("Thinking…")));
  const prover = app.prover.spare(signal);
  let [timer, said] = [0, ""];
  const show = (list: Checklist | null) => {
    if (!list || signal.aborted) return;
    fill(set(element, { "aria-busy": false }), requirementList(list), html("p", {}, summaryOf(list)));
    if (summaryOf(list) !== said) announce(summaryOf(list));
    said = summaryOf(list);
  };
  const examine = (text: string) => {
    prover.cancel();
    clearTimeout(timer);
    set(element, { "aria-busy": true });
    const ask = () => signal.aborted || prover.ask("examine", { task, text, seconds: secondsToExamine }).then(show);
    timer = setTimeout(ask, pauseBeforeExamining);
  };
  return [element, examine];
}
