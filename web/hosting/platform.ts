// A page inside a school's learning platform, which says who is playing and keeps their score: SCORM 1.2.

import { only, placesOf } from "../catalog/catalog";
import type { Library } from "../catalog/library";
import { call } from "../engine/engine";
import { showNotice } from "../shell/failures";
import { choosePlayer, currentPlayer, currentProgress, writeProgress } from "../storage/progress";
import { enterScope, scopeOf } from "../storage/scope";
import { lasting, untilClosed } from "../ui/storage";
import { messageOf, t } from "../ui/words";
import { Reporter } from "./reporter";
import { begin, findRuntime } from "./runtime";
import { keepToOnePlayer } from "./seats";

/** Gives false if there is no platform, and the page is then like any other. */
export function joinPlatform({ own }: Library): boolean {
  const runtime = findRuntime();
  if (!runtime || !begin(runtime)) {
    showNotice(t("This page cannot reach your school's platform, so no score is recorded. Open it from your course."));
    return false;
  }
  const get = (element: string) => String(runtime.LMSGetValue(`cmi.${element}`) ?? "");
  const id = get("core.student_id");
  // Platforms write "Lovelace, Ada".
  const name = get("core.student_name").split(",").reverse().join(" ").trim() || id || "Pupil";
  // Nothing that was played outside this package, or by anyone else, counts in it.
  for (const store of [lasting, untilClosed]) store.keepApart(`${location.pathname} ${id}`);
  const seat = own.class?.[call("findSeat", { class: own.class, assignment: own.assignment?.id ?? "", id, name })];
  // A class list is of no account where everyone has every level.
  if (!seat && own.class?.every(({ hand }) => hand.length === placesOf(own.campaigns).length)) own.class = undefined;
  const scope = scopeOf(() => own);
  enterScope(scope);
  keepToOnePlayer();
  const isStranger = own.class !== undefined && !seat;
  choosePlayer(seat?.player ?? (isStranger ? `${name} [${id}]` : name));
  if (isStranger || get("core.lesson_mode") === "browse") {
    if (!isStranger) showNotice(t("This is a preview, so no score is recorded."));
    // Moodle calls an attempt complete if it is finished with no status.
    if (isStranger && get("core.lesson_status") === "not attempted")
      runtime.LMSSetValue("cmi.core.lesson_status", "incomplete");
    addEventListener("pagehide", () => runtime.LMSFinish(""), { once: true });
    return true;
  }
  // An ending cannot be won, so it counts in no score.
  const marked = only(own, ({ hash, ending }) => !ending && (!seat || seat.hand.includes(hash)));
  const course = { levels: placesOf(marked.campaigns), earlier: own.assignment?.earlier };
  const suspendData = get("suspend_data");
  const progress = isNewAttempt(suspendData) ? { ...currentProgress(), levels: [] } : currentProgress();
  try {
    writeProgress(call("resumeFromPlatform", { ...course, progress, suspendData }));
  } catch (failure) {
    showNotice(`${messageOf(failure)} ${t("Your score so far stands.")}`);
  }
  new Reporter(runtime, course, currentPlayer(), scope);
  return true;
}

/**
 * A platform that has nothing has either begun a new attempt, or never heard from the first visit. Only if it has been
 * seen to have something is the browser's copy given up. The Back button may show what the platform had long ago.
 */
function isNewAttempt(suspendData: string): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (suspendData !== "") lasting.set("arrived", "yes");
  if (suspendData !== "" || lasting.get("arrived") === null || arrival?.type === "back_forward") return false;
  lasting.remove("arrived");
  return true;
}
