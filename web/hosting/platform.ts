// A page inside a school's learning platform, which says who is playing and keeps their score: SCORM 1.2.

import { placesOf } from "../catalog/catalog";
import type { Library } from "../catalog/library";
import { call } from "../engine/engine";
import type { DealtLevel, Seat } from "../engine/types.gen";
import { showNotice } from "../shell/failures";
import { offerOnlyNames } from "../shell/players";
import { choosePlayer, currentProgress, progressEvents, writeProgress } from "../storage/progress";
import { lasting, untilClosed } from "../ui/storage";
import { messageOf, t } from "../ui/words";
import { takeSeat } from "./seats";

/** Each function that does something answers "true" or "false". */
interface Runtime {
  LMSInitialize(empty: ""): string;
  LMSGetValue(element: string): string;
  LMSSetValue(element: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

/** The standard puts the runtime on a window above this one, or above the one that opened it. */
function runtimeAbove(from: Window | null): Runtime | undefined {
  if (!from) return undefined;
  try {
    if ("API" in from && from.API) return from.API as Runtime;
  } catch {
    // A window of another site shows nothing, but the one above it may.
  }
  return from.parent === from ? undefined : runtimeAbove(from.parent);
}

const succeeded = (answer: unknown) => String(answer) === "true";

/** Gives false if there is no platform, and the page is then like any other. */
export function joinPlatform(library: Library): boolean {
  const runtime = runtimeAbove(window) ?? runtimeAbove(top?.opener);
  // After a reload some platforms refuse to begin again, yet go on answering.
  const begun = runtime && (succeeded(runtime.LMSInitialize("")) || runtime.LMSGetValue("cmi.core.student_id"));
  if (!begun) {
    showNotice(t("This page cannot reach your school's platform, so no score is recorded. Open it from your course."));
    return false;
  }
  const get = (element: string) => String(runtime.LMSGetValue(`cmi.${element}`) ?? "");
  const id = get("core.student_id");
  // Platforms write "Lovelace, Ada".
  const name = get("core.student_name").split(",").reverse().join(" ").trim() || id || "Pupil";
  // Nothing that was played outside this package, or by anyone else, counts in it.
  for (const store of [lasting, untilClosed]) store.keepApart(`${location.pathname} ${id}`);
  choosePlayer(name);
  offerOnlyNames([]);
  const seat = library.own.class && seatOf(library.own.class, name, id);
  if (seat) library.showOnly(seat.hand);
  const levels = placesOf(library.catalog.campaigns);
  try {
    writeProgress(
      call("resumeFromPlatform", { levels, progress: currentProgress(), suspendData: get("suspend_data") }),
    );
  } catch (failure) {
    showNotice(`${messageOf(failure)} ${t("Your score so far stands.")}`);
  }
  if (seat) takeSeat(library, seat);
  if (!["review", "browse"].includes(get("core.lesson_mode"))) new Reporter(runtime, levels);
  else addEventListener("pagehide", () => runtime.LMSFinish(""), { once: true });
  return true;
}

/** A pupil whom the roster lacks shares a hand, and gets the same one each time. */
function seatOf(seats: Seat[], name: string, id: string): Seat | undefined {
  const byId = [...id].reduce((sum, character) => (31 * sum + character.charCodeAt(0)) % seats.length, 0);
  return seats[call("findPupil", { name, class: seats.map(({ player }) => player) })] ?? seats[byId];
}

/** A platform may hold up the page while it saves, so only a win is sent at once. */
const millisecondsBetweenSaves = 5000;

class Reporter {
  private timer?: number;
  private wins = "";
  private finished = false;
  private warned = false;

  constructor(
    private readonly runtime: Runtime,
    private readonly levels: DealtLevel[],
  ) {
    progressEvents.addEventListener("written", () => this.written());
    document.addEventListener("visibilitychange", () => document.hidden && this.report());
    addEventListener("pagehide", () => this.finish());
    this.report();
  }

  private winsNow(): string {
    return currentProgress()
      .levels.flatMap(({ hash, solution, cost }) => (solution === undefined ? [] : [hash, cost]))
      .join();
  }

  private written(): void {
    if (this.winsNow() !== this.wins) this.report();
    else this.timer ??= setTimeout(() => this.report(), millisecondsBetweenSaves);
  }

  private set(element: string, value: string | number): boolean {
    return succeeded(this.runtime.LMSSetValue(`cmi.${element}`, String(value)));
  }

  private report(): void {
    if (this.finished) return;
    clearTimeout(this.timer);
    [this.timer, this.wins] = [undefined, this.winsNow()];
    const { score, completed, suspendData } = call("reportToPlatform", {
      levels: this.levels,
      progress: currentProgress(),
    });
    // A level that is mended after it was won takes nothing from the pupil.
    const earlierScore = Number(this.runtime.LMSGetValue("cmi.core.score.raw")) || 0;
    const results = [
      this.set("suspend_data", suspendData),
      this.set("core.score.min", 0),
      this.set("core.score.max", 100),
      this.set("core.score.raw", Math.max(score, earlierScore)),
      this.set("core.lesson_status", completed || earlierScore === 100 ? "completed" : "incomplete"),
      this.set("core.session_time", new Date(Math.min(performance.now(), 86_399_000)).toISOString().slice(11, 19)),
      // Even a finished attempt stays open, since stars can still be earned.
      this.set("core.exit", "suspend"),
      succeeded(this.runtime.LMSCommit("")),
    ];
    if (results.includes(false) && !this.warned) {
      showNotice(
        t("Your school's platform did not take your latest progress. Download it, under your name, to be safe."),
      );
    }
    this.warned = results.includes(false);
  }

  private finish(): void {
    this.report();
    if (!this.finished) this.runtime.LMSFinish("");
    this.finished = true;
  }
}
