// Sends a pupil's score to their platform, until it has arrived.
//
// No platform says that it has. Moodle answers "true" to a commit whose request failed (mod/scorm/request.js), and it
// sends each value only when that differs from the last one that it tried to send (datamodels/scorm_12.js). So a score
// is sent again at growing intervals, each time straight after one that differs by too little to show in a gradebook.
import { call } from "../engine/engine";
import type { Enrolment } from "../engine/types.gen";
import { showNotice, withdrawNotice } from "../shell/failures";
import { downloadProgress } from "../shell/players";
import { progressEvents, progressOf } from "../storage/progress";
import type { Scope } from "../storage/scope";
import { button } from "../ui/controls";
import { t } from "../ui/words";
import { begin, type Runtime, succeeds } from "./runtime";

/** A platform may hold up the page while it saves, so only a win is sent at once. */
const millisecondsBetweenSaves = 5000;
const secondsBeforeResending = { first: 2, most: 60, inTrouble: 5 };
const millisecondsBetweenCommits = 400;
const tooLittleToShow = 0.000001;

export class Reporter {
  private saveTimer?: number;
  private resendTimer?: number;
  private wins: string;
  private isOpen = true;
  /** The notice that is up while something is known not to have arrived. */
  private trouble?: string;
  /** A score is never lowered. A level that is taken away after it was won takes nothing from the pupil. */
  private bestScore: number;
  private readonly inReview: boolean;
  private sendings = 0;

  constructor(
    private readonly runtime: Runtime,
    private readonly course: Pick<Enrolment, "levels" | "earlier">,
    private readonly player: string,
    private readonly scope: Scope,
  ) {
    this.bestScore = Number(runtime.LMSGetValue("cmi.core.score.raw")) || 0;
    this.inReview = runtime.LMSGetValue("cmi.core.lesson_mode") === "review";
    this.wins = this.winsNow();
    progressEvents.addEventListener("written", () => this.written());
    document.addEventListener("visibilitychange", () => document.hidden && this.send());
    addEventListener("online", () => this.resend(secondsBeforeResending.first));
    addEventListener("pagehide", () => this.finish());
    addEventListener("pageshow", ({ persisted }) => persisted && this.reopen());
    const scoreBefore = this.bestScore;
    this.send();
    if (this.bestScore > scoreBefore) this.resendAfter(secondsBeforeResending.first);
  }

  private winsNow(): string {
    return progressOf(this.player, this.scope)
      .levels.flatMap(({ hash, solution, cost, helped }) => (solution === undefined ? [] : [hash, cost, helped]))
      .join();
  }

  private written(): void {
    if (this.winsNow() === this.wins) {
      this.saveTimer ??= setTimeout(() => this.send(), millisecondsBetweenSaves);
      return;
    }
    this.wins = this.winsNow();
    const scoreBefore = this.bestScore;
    // Moodle stores what it is sent in any mode, but the standard lets a platform drop it.
    if (this.send() && this.inReview && this.bestScore > scoreBefore)
      this.tell(t("Your win was sent, but your course has this work as finished. Check your score there."));
    this.resendAfter(secondsBeforeResending.first);
  }

  private resendAfter(seconds: number): void {
    clearTimeout(this.resendTimer);
    this.resendTimer = setTimeout(() => this.resend(seconds), seconds * 1000);
  }

  private async resend(waited: number): Promise<void> {
    const isReachable = await fetch(location.pathname, { method: "HEAD", cache: "no-store" }).then(
      () => true,
      () => location.protocol === "file:",
    );
    if (isReachable) this.commit("near");
    // Once a request has failed Moodle sends beacons, which could overtake each other.
    await new Promise((resolve) => setTimeout(resolve, millisecondsBetweenCommits));
    if (!this.isOpen) return;
    this.noteArrival(isReachable && this.commit("exact"));
    const { most, inTrouble } = secondsBeforeResending;
    if (this.trouble) this.resendAfter(inTrouble);
    else if (waited < most) this.resendAfter(2 * waited);
  }

  private send(): boolean {
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
    const sent = this.commit("exact");
    if (!sent && this.isOpen) {
      this.noteArrival(false);
      this.resendAfter(secondsBeforeResending.inTrouble);
    }
    return sent;
  }

  private commit(closeness: "exact" | "near" | "last"): boolean {
    if (!this.isOpen) return false;
    const { runtime } = this;
    const progress = progressOf(this.player, this.scope);
    const { score, suspendData } = call("reportToPlatform", { ...this.course, progress });
    this.bestScore = Math.max(score, this.bestScore);
    const values = {
      // A zero before the format's number changes the text, and not its meaning.
      suspend_data: (this.sendings++ % 2 ? "0" : "") + suspendData,
      "core.lesson_status": this.bestScore === 100 && closeness !== "near" ? "completed" : "incomplete",
      "core.session_time": new Date(Math.min(performance.now(), 86_399_000)).toISOString().slice(11, 19),
      // Even a finished attempt stays open, since stars can still be earned.
      "core.exit": "suspend",
      // With Moodle's "Force completed" any score ends the attempt, so none is sent before there is a win.
      ...(this.bestScore > 0 && {
        "core.score.min": "0",
        "core.score.max": "100",
        "core.score.raw": {
          exact: String(this.bestScore),
          near: (this.bestScore - tooLittleToShow).toFixed(6),
          last: this.bestScore.toFixed(2),
        }[closeness],
      }),
    };
    const taken = Object.entries(values).map(([name, value]) =>
      succeeds(() => runtime.LMSSetValue(`cmi.${name}`, value)),
    );
    return succeeds(() => runtime.LMSCommit("")) && !taken.includes(false);
  }

  private noteArrival(arrived: boolean): void {
    if (arrived && this.trouble) withdrawNotice(this.trouble);
    if (arrived) this.trouble = undefined;
    else if (!this.trouble) {
      this.trouble = t("Your latest progress has not reached your school yet. Keep this page open, or download it.");
      this.tell(this.trouble);
    }
  }

  private tell(text: string): void {
    showNotice(
      text,
      button(t("Download progress"), () => void downloadProgress(), { icon: "download" }),
    );
  }

  /** Requests that are made as a page is left may arrive in any order, so two are made only if one is known to be lost. */
  private finish(): void {
    if (!this.isOpen) return;
    if (this.trouble) this.commit("near");
    this.commit("last");
    succeeds(() => this.runtime.LMSFinish(""));
    this.isOpen = false;
  }

  /** The Back button has woken the page. */
  private reopen(): void {
    this.isOpen = begin(this.runtime) && succeeds(() => this.runtime.LMSSetValue("cmi.core.exit", "suspend"));
    if (this.isOpen) {
      this.resendAfter(secondsBeforeResending.first);
      return;
    }
    this.trouble = t("Your school is no longer recording this page. Open it again from your course.");
    this.tell(this.trouble);
  }
}
