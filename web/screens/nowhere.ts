import type { Screen } from "../routing/app";
import { bar, wayHome } from "../shell/bar";
import { linkButton } from "../ui/controls";
import { html } from "../ui/dom";
import { t } from "../ui/words";

export const nowhereScreen: Screen = ({ show }) => {
  show(
    t("Not found"),
    "sheet",
    bar(wayHome, t("Nothing here")),
    html(
      "main",
      {},
      html("p", {}, t("There is no level at this address. It may have been renamed, or belong to another page.")),
      linkButton(t("See the games"), wayHome.address, { kind: "primary" }),
    ),
  );
  return true;
};
