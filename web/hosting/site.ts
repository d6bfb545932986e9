import { showNotice } from "../shell/failures";
import { button } from "../ui/controls";
import { t } from "../ui/words";

/** Has the browser keep the site for use offline, and take each new edition of it. */
export async function keepOffline(): Promise<void> {
  // Browsers give service workers only to https and to this computer's own server.
  if (!("serviceWorker" in navigator) || location.protocol === "file:") return;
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
