import type { Screen } from "../routing/app";
import { bar, wayHome } from "../shell/bar";
import { linkButton } from "../ui/controls";
import { html } from "../ui/dom";

export const nowhereScreen: Screen = ({ show }) => {
  show(
    "Not found",
    "sheet",
    bar(wayHome, "Nothing here"),
    html(
      "main",
      {},
      html("p", {}, "There is no level at this address. It may have been renamed, or belong to another page."),
      linkButton("See the games", wayHome.address, { kind: "primary" }),
    ),
  );
  return true;
};
