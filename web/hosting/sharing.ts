import "./hosting.css";
import { call } from "../engine/engine";
import { addressOf } from "../routing/address";
import { button, showDialog } from "../ui/controls";
import { fill, html, svg } from "../ui/dom";
import { lasting } from "../ui/storage";
import { t } from "../ui/words";

/** Other people cannot reach a file or a server on this computer, nor a platform's page but through its course. */
function isOwnAddressPublic(): boolean {
  return (
    location.protocol.startsWith("http") && !["localhost", "127.0.0.1"].includes(location.hostname) && parent === self
  );
}

function qrPicture(rows: string[]): SVGElement {
  const margin = 4;
  const squares = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const side = rows.length + 2 * margin;
  return svg(
    "svg",
    {
      class: "qr",
      role: "img",
      "aria-label": t("The link's QR code"),
      viewBox: `${-margin} ${-margin} ${side} ${side}`,
    },
    svg("path", { d: squares.join("") }),
  );
}

/** Shows a link and its QR code. `packed` is the engine's text for its levels. */
export function showLink(title: string, packed: string): void {
  const own = location.href.replace(/[?#].*/, "");
  const known = isOwnAddressPublic() ? own : (lasting.get("hostedPage") ?? own);
  const page = html("input", { type: "url", name: "page", value: known, spellcheck: "false" });
  const link = html("input", { name: "link", readonly: true });
  const below = html("div", { class: "stack" });
  const said = html("p", { role: "status", class: "notice" });
  const refresh = () => {
    const typed = page.value.trim().replace(/#.*/, "");
    const base = /^[a-z]+:\/\//i.test(typed) ? typed : `https://${typed}`;
    link.value = base + addressOf("link", packed);
    const rows = call("qrCode", link.value);
    const isLocal = base === own && !isOwnAddressPublic();
    fill(
      below,
      isLocal &&
        html("p", {}, t("Others may not be able to reach this address. Put in that of a Playproof page on the web.")),
      rows.length > 0 ? qrPicture(rows) : html("p", {}, t("This link is too long for a QR code.")),
    );
  };
  page.addEventListener("input", () => {
    lasting.set("hostedPage", page.value);
    refresh();
  });
  refresh();
  const copy = async () => {
    link.select();
    try {
      await navigator.clipboard.writeText(link.value);
      fill(said, t("Copied."));
    } catch {
      fill(said, t("The link is selected: copy it with Ctrl+C."));
    }
  };
  const dialog = showDialog(
    t("Share {title}", { title }),
    "sharing",
    html("label", { class: "field" }, t("The page that will open it"), page),
    html(
      "div",
      { class: "row" },
      html("label", { class: "field" }, t("The link"), link),
      button(t("Copy"), copy, { kind: "primary" }),
    ),
    said,
    below,
    button(t("Close"), () => dialog.close(), { kind: "quiet" }),
  );
}
