import type { Prover } from "../engine/prover";
import type { Bundle, Finding, Fix, LevelMark } from "../engine/types.gen";
import { withCellNames } from "../play/by-ear";
import { insightOf, type WatchWithout } from "../play/insight";
import { button } from "../ui/controls";
import { announce, type Child, fill, html } from "../ui/dom";
import { count, messageOf, sentence, t } from "../ui/words";

const secondsForAnExplanation = 10;
const secondsForAFix = 30;

/** What the adviser needs of the editor. */
export interface Advised {
  /** Whether the game has small edits to try. */
  canMend: boolean;
  watch: WatchWithout;
  /** Given where the words, which name the best moves, are a hint to a player. */
  countHint?: () => void;
  /** Replaces the level's text, as one step that can be undone. */
  take(text: string): void;
  /** Called when there are other marks to draw. */
  redraw(): void;
}

/** What follows a verdict in the editor: why the level is as it is, and a fix if it fails. */
export class Adviser {
  private readonly fixing = html("div", { class: "fix", tabindex: -1 });
  private readonly explaining = html("div");
  readonly element = html("div", {}, this.fixing, this.explaining);
  /** Explanations have a worker of their own, so that no verdict waits for one to be ended. */
  private readonly explainer: Prover;
  private explained: LevelMark[] = [];
  /** The fix that is on offer. */
  fix?: Fix;

  constructor(
    private readonly prover: Prover,
    signal: AbortSignal,
    private readonly editor: Advised,
  ) {
    this.explainer = prover.spare(signal);
  }

  get marks(): LevelMark[] {
    return [...this.explained, ...(this.fix?.marks ?? [])];
  }

  /** Drops what was said of the level as it was, and starts on it as it is if its proof is done. */
  follow(finding: Finding | undefined, bundle: () => Bundle): void {
    this.explainer.cancel();
    this.explained = [];
    this.fix = undefined;
    fill(this.fixing);
    fill(this.explaining);
    if (!finding || finding.interim || finding.verdict === "invalid") return;
    const fails = finding.verdict === "unwinnable" || finding.problems?.some(({ severity }) => severity === "error");
    if (fails && this.editor.canMend) this.offerToMend(bundle());
    if (finding.verdict === "winnable") void this.explain(bundle(), finding);
  }

  private async explain(bundle: Bundle, finding: Finding): Promise<void> {
    try {
      const insight = await this.explainer.ask("explain", { bundle, finding, seconds: secondsForAnExplanation });
      if (!insight) return;
      this.explained = insight.marks ?? [];
      fill(this.explaining, insightOf(insight, this.editor.watch, this.editor.countHint));
      this.editor.redraw();
    } catch (failure) {
      fill(this.explaining, html("p", {}, messageOf(failure)));
    }
  }

  private offerToMend(bundle: Bundle): void {
    fill(
      this.fixing,
      button(t("Suggest a fix"), () => void this.mend(bundle), { icon: "hint" }),
    );
  }

  private async mend(bundle: Bundle): Promise<void> {
    const stop = () => {
      this.prover.cancel();
      this.offerToMend(bundle);
    };
    this.say(t("Trying small edits…"), button(t("Stop"), stop, { icon: "stop", kind: "quiet" }));
    try {
      const fix = await this.prover.ask("mend", { bundle, seconds: secondsForAFix });
      if (fix?.outcome === "mended") this.offer(fix);
      else if (fix) this.say(whyNoFix(fix));
    } catch (failure) {
      this.say(messageOf(failure));
    }
  }

  private offer(fix: Fix): void {
    const { edits = [], summary, text } = fix;
    this.fix = fix;
    this.say(
      `After ${count(edits.length, "edit")} it passes, with ${summary}:`,
      html(
        "ul",
        {},
        edits.map((edit) => html("li", {}, sentence(withCellNames(edit)))),
      ),
      button(t("Take this fix"), () => this.editor.take(text), { icon: "check", kind: "primary" }),
    );
    this.editor.redraw();
  }

  private say(text: string, ...more: Child[]): void {
    // The button that had the focus is about to go.
    const hadFocus = this.fixing.contains(document.activeElement);
    fill(this.fixing, html("p", {}, text), more);
    if (hadFocus) this.fixing.focus({ preventScroll: true });
    this.fixing.scrollIntoView({ block: "nearest" });
    announce(text);
  }
}

function whyNoFix({ outcome, tried }: Fix): string {
  if (outcome === "sound")
    return `The level itself passes. Only your solution fails: win with "Try it", and save that.`;
  if (outcome === "impossible") return `No small fix will do: all ${count(tried, "edited level")} fail.`;
  return `No fix was found among ${count(tried, "edited level")}. The command "playproof mend" can search for longer.`;
}
