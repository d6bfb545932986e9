import { button } from "../ui/controls";
import { fill, html } from "../ui/dom";
import { messageOf } from "../ui/words";

/** Shows any error that nothing else catches, such as a panic in the engine, so that the page never just stops. */
export function showFailures(): void {
  const notice = html("div", { class: "failure panel", role: "alert" });
  const show = (failure: unknown) => {
    const close = button("Close", () => notice.remove(), { kind: "quiet" });
    document.body.append(fill(notice, html("p", {}, `Something went wrong. ${messageOf(failure)}`), close));
  };
  addEventListener("error", ({ error }) => error && show(error));
  addEventListener("unhandledrejection", ({ reason }) => show(reason));
}
