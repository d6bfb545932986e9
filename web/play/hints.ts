import { leadsTo } from "../engine/history";
import type { Play } from "../engine/play";
import type { Prover } from "../engine/prover";
import type { Bundle, Hint } from "../engine/types.gen";
import { button } from "../ui/controls";
import { messageOf, t } from "../ui/words";
import type { Board } from "./game";
import type { Messages } from "./messages";

const secondsForAHint = 15;
const secondsForALookout = 3;
const pauseBeforeLookout = 600;

export interface HintSetting {
  play: Play;
  board: Board;
  prover: Prover;
  bundle: Bundle;
  messages: Messages;
  /** A winning solution, if one is known yet. */
  knownPlan(): string;
  /** Counts a hint in the player's progress. */
  used(): void;
}

/** The prover at the player's side. */
export class Hints {
  private plan = "";
  /** The request that the player is waiting on. */
  private waiting?: symbol;
  private showing = false;
  /** The position of the last hint that was counted: asking again there is no more help. */
  private counted?: string;
  /** While the player is warned: a position that is proved lost, and the way back from it. */
  private deadEnd?: { solution: string; rewind: string };
  /** The lookout's latest question, whose answer serves as the hint for that position. */
  private looked?: { solution: string; answer: Promise<Hint | null | undefined> };
  private lookSoon = () => {};

  constructor(private readonly setting: HintSetting) {
    setting.prover.warmUp();
    setting.play.onChange(() => {
      this.dismiss();
      this.reviewWarning();
    });
  }

  async give(): Promise<void> {
    const { board, messages, play } = this.setting;
    board.beforeHint?.();
    this.dismiss();
    const request = Symbol();
    this.waiting = request;
    messages.show(
      t("Thinking…"),
      button(t("Cancel"), () => this.dismiss()),
    );
    try {
      const seen = this.looked?.solution === play.solution ? await this.looked.answer : undefined;
      if (this.waiting !== request) return;
      const hint = seen && seen.kind !== "unknown" ? seen : await this.ask(secondsForAHint);
      if (!hint) return;
      this.waiting = undefined;
      const helps = hint.kind === "move" || (hint.kind === "rewind" && !this.deadEnd);
      if (helps && this.counted !== play.solution) this.setting.used();
      if (helps) this.counted = play.solution;
      this.show(hint);
    } catch (failure) {
      this.waiting = undefined;
      messages.show(messageOf(failure));
    }
  }

  /** Looks whether a win is still possible, as fast as the prover can keep up, and speaks only if it is not. */
  keepLookout(signal: AbortSignal): void {
    const { play } = this.setting;
    let due = false;
    let settled = play.info.start;
    const look = async () => {
      const { solution } = play;
      const isKnown = solution === settled || (this.deadEnd && leadsTo(this.deadEnd.solution, solution));
      if (signal.aborted || this.waiting || play.won || isKnown) return false;
      this.looked = { solution, answer: this.ask(secondsForALookout).catch(() => undefined) };
      const hint = await this.looked.answer;
      if (hint === null || signal.aborted) return true;
      if (hint?.kind !== "rewind") settled = solution;
      // A position that follows from a lost one is lost too.
      else if (leadsTo(solution, play.solution)) this.warn(hint, solution);
      if (hint?.kind === "move" && play.solution === solution) this.clearWarning();
      return true;
    };
    this.lookSoon = () => {
      if (due) return;
      due = true;
      setTimeout(async () => {
        const looked = await look();
        due = false;
        if (looked) this.lookSoon();
      }, pauseBeforeLookout);
    };
    play.onChange(this.lookSoon);
    this.lookSoon();
  }

  private async ask(seconds: number): Promise<Hint | null> {
    const { prover, bundle, play, knownPlan } = this.setting;
    const hint = await prover.ask("hint", { bundle, seconds, solution: play.solution, plan: this.plan || knownPlan() });
    this.plan = hint?.plan || this.plan;
    return hint;
  }

  private show(hint: Hint): void {
    const { play, board, messages } = this.setting;
    if (hint.kind === "rewind") {
      messages.clear();
      this.warn(hint, play.solution);
      return;
    }
    const follow = () => (board.followHint ? board.followHint(hint) : play.do(hint.move));
    this.showing = true;
    messages.show(hint.text, hint.kind === "move" && button(t("Do it"), follow, { kind: "primary" }));
    board.showHint(hint.kind === "move" ? hint : null);
  }

  private warn({ text, rewind }: Hint, solution: string): void {
    const { play, messages } = this.setting;
    this.deadEnd = { solution, rewind };
    messages.warn(
      text,
      button(t("Rewind"), () => play.jumpTo(rewind), { icon: "undo", kind: "primary" }),
    );
  }

  /** The warning stands further on, and on the way back until the last position that could be won. */
  private reviewWarning(): void {
    if (!this.deadEnd) return;
    const { solution } = this.setting.play;
    const { solution: lost, rewind } = this.deadEnd;
    const isPastRewind = leadsTo(solution, lost) && !leadsTo(solution, rewind);
    if (this.setting.play.won || !(leadsTo(lost, solution) || isPastRewind)) this.clearWarning();
  }

  private clearWarning(): void {
    this.deadEnd = undefined;
    this.setting.messages.clearWarning();
  }

  private dismiss(): void {
    if (!this.waiting && !this.showing) return;
    if (this.waiting) this.setting.prover.cancel();
    this.waiting = undefined;
    this.showing = false;
    this.setting.messages.clear();
    this.setting.board.showHint(null);
    this.lookSoon();
  }
}
