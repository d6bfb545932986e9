import type { Finding, Problem } from "../engine/types.gen";
import { button } from "../ui/controls";
import { type Child, html } from "../ui/dom";
import { icon } from "../ui/icons";
import { problemList } from "../ui/problems";
import { msgid, sentence, t } from "../ui/words";
import { withCellNames } from "./by-ear";

/** Plays solution text under a title. The ending explains a play that does not win. */
export type Watch = (title: string, solution: string, ending?: string) => void;

const whatADeadEndIs = msgid("A dead end is a position where the game goes on, but no moves can win it any more.");

const headlines: Record<string, string> = {
  winnable: msgid("Winnable"),
  unwinnable: msgid("Cannot be won"),
  unknown: msgid("Not settled"),
  ending: msgid("Ending"),
  invalid: msgid("Has errors"),
};

/** The verdict in a word or two, with a sign that does not depend on colour. */
export function verdictBadge(finding: Finding | undefined): HTMLElement {
  if (!finding) return html("strong", { class: "badge" }, t("Proving…"));
  const failed = finding.verdict === "unwinnable" || finding.problems?.some((problem) => problem.severity === "error");
  const [tone, sign] = finding.passed
    ? (["good", "check"] as const)
    : failed
      ? (["bad", "cross"] as const)
      : (["open", "warning"] as const);
  const headline =
    failed && finding.verdict === "winnable" ? t("Winnable, but flawed") : t(headlines[finding.verdict] ?? "");
  return html("strong", { class: `badge ${tone}` }, icon(sign), headline);
}

/** All that a proof found, with a button for each play that shows it. */
export function verdictOf(finding: Finding | undefined, watch: Watch, more?: (problem: Problem) => Child): HTMLElement {
  const path = finding?.deadEnds?.path;
  const deadEnds = [path, ...(finding?.deadEnds?.causes ?? []).map((cause) => cause.path)];
  const endingOf = (solution: string, why?: string) =>
    deadEnds.includes(solution)
      ? `${t("From here, no moves can win.")} ${why ?? t("Step back to see the move that did it.")}`
      : why;
  const show = (label: string, title: string, solution: string, why?: string) =>
    button(label, () => watch(title, solution, endingOf(solution, why)), { icon: "play" });
  const actions = (problem: Problem) => [
    problem.witness !== undefined &&
      show(t("Watch it happen"), t("How it happens"), problem.witness, sentence(problem.message)),
    more?.(problem),
  ];
  const proved = Object.entries(finding?.facts ?? {}).filter(([name]) => name !== "Par" && name !== "Has Dead Ends");
  const pathIsListed = finding?.problems?.some((problem) => problem.witness === path);
  return html(
    "div",
    { class: "verdict" },
    verdictBadge(finding),
    finding && [
      finding.summary && html("p", {}, sentence(finding.summary)),
      finding.whyNot &&
        html(
          "ul",
          { class: "reasons", "aria-label": t("Why it cannot be won") },
          finding.whyNot.split("; ").map((reason) => html("li", {}, sentence(withCellNames(reason)))),
        ),
      finding.interim && html("p", {}, t("The proof goes on, and may find a better win.")),
      finding.shortfall && html("p", {}, sentence(finding.shortfall)),
      path !== undefined && html("p", {}, t(whatADeadEndIs)),
      proved.length > 0 &&
        html(
          "ul",
          { class: "facts" },
          proved.map(([name, value]) => html("li", {}, `${name}: ${factText(value)}`)),
        ),
      html(
        "div",
        { class: "row" },
        finding.verdict === "winnable" && show(t("Watch the solution"), t("The solution"), finding.solution),
        path !== undefined && !pathIsListed && show(t("Watch the dead end"), t("The way into a dead end"), path),
      ),
      finding.problems && problemList(finding.problems, actions),
    ],
  );
}

function factText(value: unknown): string {
  if (typeof value === "number") return String(Math.round(value * 100) / 100);
  return value ? "proved" : "no";
}
