import type { Prover } from "../engine/prover";
import type { Bundle, Finding } from "../engine/types.gen";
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
  readonly element = html("div", { class: "survey", hidden: true }, this.headline, this.list);
  private readonly prover: Prover;
  /** Findings by all that they depend on, so that painting one level proves no other again. */
  private known = new Map<string, Finding>();
  private round = 0;

  constructor(
    prover: Prover,
    signal: AbortSignal,
    private readonly choose: (number: number) => void,
  ) {
    this.prover = prover.spare(signal);
    signal.addEventListener("abort", () => this.round++);
  }

  /** Stops proving, and dims the verdicts, which may no longer be true. */
  pause(): void {
    this.round++;
    this.prover.cancel();
    set(this.element, { "aria-busy": true });
  }

  /** Proves the file's other levels, given the finding of the chosen one. */
  async follow(bundleOf: (number: number) => Bundle, chosen: number, finding: Finding): Promise<void> {
    const round = ++this.round;
    const hashes = await this.prover.ask("hashes", bundleOf(chosen));
    if (!hashes || round !== this.round) return;
    this.element.hidden = hashes.length < 2;
    if (this.element.hidden) return;
    const levels = hashes.map((hash, i) => {
      const bundle = bundleOf(i + 1);
      const key = [hash, ...Object.entries(bundle.files).flatMap(([path, data]) => (path === bundle.path ? [] : data))];
      return { bundle, key: key.join() };
    });
    this.known.set(levels[chosen - 1]?.key ?? "", finding);
    const findings = () => levels.map(({ key }) => this.known.get(key));
    for (const { bundle, key } of levels) {
      if (this.known.has(key)) continue;
      this.show(findings(), chosen);
      const found = await this.prover.ask("check", { bundle, seconds: secondsForALevel });
      if (!found || round !== this.round) return;
      this.known.set(key, found);
    }
    this.known = new Map([...this.known].filter(([key]) => levels.some((level) => level.key === key)));
    this.show(findings(), chosen);
    if (findings().some((each) => !each?.passed)) announce(this.headline.textContent ?? "");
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
    set(this.element, { "aria-busy": false, "data-failed": failed.length > 0 });
    const focused = [...this.list.children].findIndex((item) => item.contains(document.activeElement));
    const choices = badges.map((badge, i) => {
      const name = `Level ${i + 1}: ${badge.textContent}`;
      const choice = button(name, () => this.choose(i + 1));
      return fill(set(choice, { "aria-label": name, "aria-current": i + 1 === chosen }), i + 1, badge);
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
