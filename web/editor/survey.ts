import type { Prover } from "../engine/prover";
import type { Bundle, Finding, Mechanic, Problem } from "../engine/types.gen";
import { mechanicsTable, rowName } from "../play/mechanics";
import { verdictBadge } from "../play/verdict";
import { button } from "../ui/controls";
import { announce, fill, html, set } from "../ui/dom";
import { count } from "../ui/words";

/** A level that needs longer is proved in full when it is chosen. */
const secondsForALevel = 5;

/** The verdict of every level in a file of many, since a change of rule may break any of them. */
export class Survey {
  private readonly headline = html("p");
  private readonly list = html("ol");
  private readonly verdicts = html("div", { class: "survey", hidden: true }, this.headline, this.list);
  private readonly table = html("div");
  /** The table takes more proofs, which are made only while it is open. */
  private readonly folder = html(
    "details",
    { hidden: true },
    html("summary", {}, "Which levels need which mechanics"),
    this.table,
  );
  private readonly idle = html("div");
  readonly element = html("div", { class: "whole-game" }, this.verdicts, this.folder, this.idle);
  /** Repeats the last survey, unless the text has changed since. */
  private again?: () => void;
  private readonly prover: Prover;
  /** Findings by all that they depend on, so that painting one level proves no other again. */
  private known = new Map<string, { finding: Finding; mechanics?: Mechanic[] }>();
  private round = 0;

  constructor(
    prover: Prover,
    signal: AbortSignal,
    private readonly choose: (number: number) => void,
  ) {
    this.prover = prover.spare(signal);
    signal.addEventListener("abort", () => this.round++);
    this.folder.addEventListener("toggle", () => this.folder.open && this.again?.());
  }

  /** Stops proving, and dims the verdicts, which may no longer be true. */
  pause(): void {
    this.round++;
    this.again = undefined;
    this.prover.cancel();
    for (const part of [this.verdicts, this.table, this.idle]) set(part, { "aria-busy": true });
  }

  /** Proves the file's other levels, given the finding of the chosen one. */
  async follow(bundleOf: (number: number) => Bundle, chosen: number, finding: Finding): Promise<void> {
    const round = ++this.round;
    this.again = () => void this.follow(bundleOf, chosen, finding);
    const outline = await this.prover.ask("outline", bundleOf(chosen));
    if (!outline || round !== this.round) return;
    const { mechanics = [], levels: outlined = [] } = outline;
    this.verdicts.hidden = outlined.length < 2;
    this.folder.hidden = mechanics.length === 0;
    const levels = outlined.map(({ key: own, title }, i) => {
      const bundle = bundleOf(i + 1);
      const others = Object.entries(bundle.files).flatMap(([path, data]) => (path === bundle.path ? [] : data));
      return { bundle, key: [own, ...others].join(), name: rowName(i + 1, title) };
    });
    const showAll = () => {
      const rows = levels.map(({ key, name }) => ({ name, ...this.known.get(key) }));
      this.show(
        rows.map((row) => row.finding),
        chosen,
      );
      fill(this.table, mechanics.length > 0 && mechanicsTable(mechanics, rows));
    };
    const own = levels[chosen - 1]?.key ?? "";
    this.known.set(own, { ...this.known.get(own), finding });
    for (const { bundle, key } of levels) {
      if (this.known.has(key)) continue;
      showAll();
      const found = await this.prover.ask("check", { bundle, seconds: secondsForALevel });
      if (!found || round !== this.round) return;
      this.known.set(key, { finding: found });
    }
    this.known = new Map([...this.known].filter(([key]) => levels.some((level) => level.key === key)));
    showAll();
    if (levels.length > 1 && [...this.known.values()].some((each) => !each.finding.passed))
      announce(this.headline.textContent ?? "");
    for (const { bundle, key } of this.folder.open ? levels : []) {
      const known = this.known.get(key);
      if (!known || known.mechanics) continue;
      const row = await this.prover.ask("mechanics", { bundle, finding: known.finding, seconds: secondsForALevel });
      if (!row || round !== this.round) return;
      known.mechanics = row;
      showAll();
    }
    const idle = await this.prover.ask("idleRules", { bundle: bundleOf(chosen), seconds: secondsForALevel });
    // The old list has stayed until now, so that the buttons below it do not jump.
    if (round === this.round) fill(set(this.idle, { "aria-busy": false }), !!idle?.length && idleRules(idle));
  }

  private show(findings: (Finding | undefined)[], chosen: number): void {
    const badges = findings.map(verdictBadge);
    const numbersOf = (tone: string) => badges.flatMap((badge, i) => (badge.classList.contains(tone) ? i + 1 : []));
    const [failed, open] = [numbersOf("bad"), numbersOf("open")];
    const waiting = findings.filter((each) => !each).length;
    const parts = [
      failed.length > 0 && `${levelsNamed(failed)} ${failed.length === 1 ? "fails" : "fail"}.`,
      open.length > 0 && `${levelsNamed(open)} ${open.length === 1 ? "is" : "are"} not settled.`,
      waiting > 0 && `Proving ${count(waiting, "more level")}…`,
    ].filter(Boolean);
    fill(this.headline, parts.join(" ") || `All ${findings.length} levels pass.`);
    for (const part of [this.verdicts, this.table]) set(part, { "aria-busy": false });
    set(this.verdicts, { "data-failed": failed.length > 0 });
    const focused = [...this.list.children].findIndex((item) => item.contains(document.activeElement));
    const choices = badges.map((badge, i) => {
      const name = `Level ${i + 1}: ${badge.textContent}`;
      const choice = button(name, () => this.choose(i + 1));
      return fill(set(choice, { "aria-label": name, "aria-current": i + 1 === chosen }), `${i + 1} `, badge);
    });
    fill(
      this.list,
      choices.map((choice) => html("li", {}, choice)),
    );
    choices[focused]?.focus();
  }
}

function levelsNamed(numbers: number[]): string {
  const mostNamed = 6;
  if (numbers.length > mostNamed) return count(numbers.length, "level");
  return `${numbers.length === 1 ? "Level" : "Levels"} ${new Intl.ListFormat("en-GB").format(numbers.map(String))}`;
}

function idleRules(warnings: Problem[]): HTMLElement {
  const lines = new Intl.ListFormat("en-GB").format(warnings.map(({ line }) => String(line)));
  const rules = warnings.length === 1 ? "the rule on line" : "the rules on lines";
  return html("p", { class: "idle-rules" }, `No level can ever use ${rules} ${lines}.`);
}
