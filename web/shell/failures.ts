import { button } from "../ui/controls";
import { type Child, fill, html } from "../ui/dom";
import { messageOf, t } from "../ui/words";

const notice = html("div", { class: "failure panel", role: "alert" });

/** Shows a notice over any screen, until it is closed or another takes its place. */
export function showNotice(text: string, ...actions: Child[]): void {
  const close = button(t("Close"), () => notice.remove(), { kind: "quiet" });
  document.body.append(fill(notice, html("p", {}, text), actions, close));
}

export function withdrawNotice(text: string): void {
  if (notice.firstChild?.textContent === text) notice.remove();
}

/** Shows any error that nothing else catches, such as a panic in the engine, so that the page never just stops. */
export function showFailures(): void {
  const show = (failure: unknown) => showNotice(`${t("Something went wrong.")} ${messageOf(failure)}`);
  addEventListener("error", ({ error }) => error && show(error));
  addEventListener("unhandledrejection", ({ reason }) => show(reason));
}
