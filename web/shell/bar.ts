import { languageButton } from "../language/chooser";
import { linkButton } from "../ui/controls";
import { type Child, html, set } from "../ui/dom";
import { muteButton } from "../ui/sound";
import { t } from "../ui/words";
import { playerButton } from "./players";

export interface Way {
  label: string;
  address: string;
}

export const wayHome: Way = {
  get label() {
    return t("All games");
  },
  address: "#/",
};

/** The strip at the top of a screen: the way back, the title, controls, and who is playing. */
export function bar(back: Way, title: Child, ...controls: Child[]): HTMLElement {
  return html(
    "header",
    { class: "bar" },
    set(linkButton(back.label, back.address, { icon: "back", kind: "quiet bare" }), { "data-repeatable": true }),
    html("h1", { dir: "auto" }, title),
    controls,
    languageButton(),
    playerButton(),
    muteButton(),
  );
}
