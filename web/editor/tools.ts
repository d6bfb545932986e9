import { button } from "../ui/controls";
import { html, onKey, set, topLayer } from "../ui/dom";
import type { Draft } from "./draft";
import type { Saver } from "./saving";

/** The editor's toolbar, with its keys: undo and redo, then any other tools, then saving. */
export class Tools {
  readonly element: HTMLElement;
  private refused = false;

  constructor(draft: Draft, saver: Saver, signal: AbortSignal, others: HTMLElement[]) {
    const undo = button("Undo", () => draft.undo(), { icon: "undo", kind: "compact", key: "Z" });
    const redo = button("Redo", () => draft.redo(), { icon: "redo", kind: "compact", key: "Y" });
    const save = button(saver.writesToDisk ? "Save" : "Download", () => void saver.save(), {
      icon: "download",
      kind: "primary compact",
      key: "Ctrl+S",
    });
    const refresh = () => {
      set(undo, { "aria-disabled": !draft.canUndo });
      set(redo, { "aria-disabled": !draft.canRedo });
      set(save.lastElementChild ?? save, { "data-unsaved": draft.changed });
    };
    refresh();
    draft.onChange(refresh);
    onKey(signal, ({ key }) => {
      const control = { z: undo, Z: redo, y: redo }[key];
      control?.click();
      return control !== undefined;
    });
    const saveKey = (event: KeyboardEvent) => {
      if (event.key.toLowerCase() !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      if (topLayer().contains(save) && this.finishTyping()) save.click();
    };
    addEventListener("keydown", saveKey, { signal });
    addEventListener("beforeunload", () => this.finishTyping(), { signal });
    this.element = html("div", { class: "toolbar" }, undo, redo, others, save);
  }

  /** Tells it that an edit was refused, so that Ctrl+S does not say "Saved" without that value. */
  noteRefusal(): void {
    this.refused = true;
  }

  /** A field gives up its value only when it is left. Gives false if the value is refused. */
  private finishTyping(): boolean {
    const field = document.activeElement;
    this.refused = false;
    if (field instanceof HTMLInputElement) {
      field.blur();
      field.focus();
    }
    return !this.refused;
  }
}
