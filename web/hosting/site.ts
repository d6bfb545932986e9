import { showNotice } from "../shell/failures";
import { button } from "../ui/controls";
import { t } from "../ui/words";

// Browsers give service workers only to https and to this computer's own server.
const canBeKept = () => "serviceWorker" in navigator && location.protocol !== "file:";

/**
 * Some hosts serve /week/index.html at /week, which is outside what a worker in that folder may answer for. This moves
 * to /week/, and gives true if it is on its way. The worker is started first, since other hosts would redirect back.
 */
export async function enterFolder(): Promise<boolean> {
  if (!canBeKept() || /\/(index)?$|\.html?$/i.test(location.pathname)) return false;
  const folder = `${location.pathname}/`;
  const registration = await navigator.serviceWorker
    .register(`${folder}offline.js`, { updateViaCache: "none" })
    .catch(() => undefined);
  const worker = registration?.active ?? registration?.waiting ?? registration?.installing;
  while (worker && !["activated", "redundant"].includes(worker.state))
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  if (!registration?.active) return false;
  location.replace(folder + location.search + location.hash);
  return true;
}

/** Has the browser keep the site for use offline, and take each new edition of it. */
export async function keepOffline(): Promise<void> {
  if (!canBeKept()) return;
  const { serviceWorker } = navigator;
  let kept = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    if (kept) takeNewEdition();
    kept = true;
  });
  // With no network these fail, and the edition that is kept goes on working.
  const registration = await serviceWorker.register("offline.js", { updateViaCache: "none" }).catch(() => undefined);
  const lookForNews = () => document.hidden || registration?.update().catch(() => undefined);
  document.addEventListener("visibilitychange", lookForNews);
  void lookForNews();
}

let touched = false;
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(
    type,
    () => {
      touched = true;
    },
    { capture: true, once: true },
  );
}

/** Someone who has begun to play chooses their own moment. */
function takeNewEdition(): void {
  if (!touched) location.reload();
  else
    showNotice(
      t("There is a new version of this page. Your progress will stay."),
      button(t("Load it"), () => location.reload(), { kind: "primary" }),
    );
}
