import { fill, html } from "../ui/dom";
import { icon } from "../ui/icons";
import { t } from "../ui/words";

/** A game that is taller than the window says so, since a phone shows no scroll bar. */
export function signalOverflow(): void {
  const sign = html("div", { class: "more-below", "aria-hidden": true, hidden: true });
  const update = () => {
    const { scrollHeight, scrollTop, clientHeight } = document.querySelector(".preview") ?? document.documentElement;
    if (sign.textContent !== t("More below")) fill(sign, t("More below"), icon("down"));
    // The last few pixels are margin.
    sign.hidden = !document.querySelector(".level") || scrollHeight - scrollTop - clientHeight < 12;
  };
  document.body.append(sign);
  new ResizeObserver(update).observe(document.body);
  new MutationObserver(update).observe(document.body, { childList: true });
  addEventListener("scroll", update, { capture: true });
  addEventListener("resize", update);
}
