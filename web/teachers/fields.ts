// The controls that the teacher's screens share.
import type { Problem } from "../engine/types.gen";
import { button, closed, showDialog } from "../ui/controls";
import { type Child, fill, html } from "../ui/dom";
import { icon } from "../ui/icons";
import { problemList } from "../ui/problems";
import { messageOf } from "../ui/words";

export function field(label: string, control: HTMLElement): HTMLElement {
  return html("label", { class: "field" }, label, control);
}

export type Choice = [value: string, label: string];

export function offer(select: HTMLSelectElement, choices: Choice[], chosen?: string): HTMLSelectElement {
  return fill(
    select,
    choices.map(([value, label]) => html("option", { value, selected: value === chosen }, label)),
  );
}

/** Gives the answer that is pressed, or "" if the question is waved away. The first is the safe one. */
export function askWhich(title: string, text: string, answers: string[]): Promise<string> {
  const choices = answers.map((answer, i) => button(answer, () => dialog.close(answer), { kind: i ? "" : "primary" }));
  const dialog = showDialog(title, "", html("p", { dir: "auto" }, text), html("div", { class: "row" }, choices));
  return closed(dialog);
}

/** A line that says how a task is going, or why it failed. */
export class Status {
  readonly element = html("div", { class: "status", role: "status" });

  readonly say = (...children: Child[]): void => {
    fill(this.element, children);
  };

  async during(task: () => Promise<void>): Promise<void> {
    try {
      await task();
    } catch (failure) {
      this.say(html("p", { class: "refusal" }, icon("warning"), messageOf(failure)));
    }
  }
}

/** A problem at a line shows its file already. */
export function problemsByFile(problems: Problem[]): HTMLElement {
  const named = (problem: Problem) => ({ ...problem, message: `File ${problem.file}: ${problem.message}` });
  return problemList(problems.map((problem) => (problem.file && !problem.line ? named(problem) : problem)));
}
