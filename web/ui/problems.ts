import type { Problem } from "../engine/types.gen";
import { type Child, html } from "./dom";
import { icon } from "./icons";
import { sentence, t } from "./words";

/** Lists problems with their source lines. `actions` adds buttons to one. */
export function problemList(problems: Problem[], actions: (problem: Problem) => Child = () => null): HTMLElement {
  return html(
    "ul",
    { class: "problems" },
    problems.map((problem) =>
      html(
        "li",
        { class: problem.severity },
        icon(problem.severity === "error" ? "cross" : "warning"),
        html(
          "div",
          {},
          html("p", {}, sentence(problem.message), " ", problem.hint && html("em", {}, sentence(problem.hint))),
          problem.line !== undefined && excerptOf(problem),
          actions(problem),
        ),
      ),
    ),
  );
}

function excerptOf(problem: Problem): HTMLElement {
  const characters = [...(problem.excerpt ?? "")];
  const from = (problem.column ?? 1) - 1;
  const to = from + (problem.length ?? 0);
  const part = (start: number, end: number) => characters.slice(Math.max(start, 0), end).join("");
  return html(
    "pre",
    { dir: "ltr" },
    html(
      "small",
      {},
      t("{file}, line {line}", { file: problem.file?.split(/[/\\]/).pop() ?? "", line: String(problem.line) }),
      "\n",
    ),
    part(from - 60, from).trimStart(),
    html("mark", {}, part(from, to)),
    part(to, to + 60),
  );
}
