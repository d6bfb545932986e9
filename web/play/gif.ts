import { fromBase64 } from "../engine/engine";
import type { Prover } from "../engine/prover";
import type { Filming } from "../engine/types.gen";
import { button } from "../ui/controls";
import { download } from "../ui/dom";
import { messageOf, t } from "../ui/words";
import type { Messages } from "./messages";

/** Saves a play as a picture that moves. A long one takes a while, so it is drawn in a worker of its own. */
export function gifButton(play: Filming, title: string, spare: Prover, messages: Messages): HTMLElement {
  const { path, number } = play.bundle;
  const stem = path.replace(/^.*\/|\.[^.]*$/g, "");
  const name = `${[stem, number, title.toLowerCase()]
    .filter(Boolean)
    .join(" ")
    .replace(/[^\p{L}\p{N}]+/gu, "-")}.gif`;
  const save = async () => {
    messages.show(t("Drawing…"));
    try {
      const file = await spare.ask("gif", play);
      messages.clear();
      if (file) download(name, fromBase64(file));
    } catch (failure) {
      messages.show(messageOf(failure));
    }
  };
  return button(t("Save as GIF"), save, { icon: "download", kind: "compact" });
}
