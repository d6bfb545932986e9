import { html, set } from "../ui/dom";
import { lasting } from "../ui/storage";
import { t } from "../ui/words";

const key = "playproof.route";

/** Shows or hides the dashed route, which tells where the carrier will go before it has gone there. */
export function routeSwitch(board: HTMLElement): HTMLElement {
  const box = html("input", { type: "checkbox", checked: lasting.get(key) !== "hidden" });
  const follow = () => set(board, { "data-route-hidden": !box.checked });
  box.addEventListener("change", () => {
    lasting.set(key, box.checked ? "shown" : "hidden");
    follow();
  });
  follow();
  return html("label", { class: "route-switch" }, box, t("Show the route"));
}
