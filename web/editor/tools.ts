import type { Messages } from "../play/messages";
import { button } from "../ui/controls";
import { html, onKey, set, topLayer } from "../ui/dom";
import { t } from "../ui/words";
import type { Draft } from "./draft";
import type { Saver } from "./saving";

/** The editor's toolbar, with its keys: undo and redo, then any other tools, then saving. */
export class Tools {
  readonly element: HTMLElement;
  /** Why an edit was refused, if one has been since the last press of a key or the pointer. */
  private refusal?: string;

  constructor(
    draft: Draft,
    saver: Saver,
    private readonly messages: Messages,
    signal: AbortSignal,
    others: HTMLElement[],
  ) {
    const undo = button(t("Undo"), () => this.finishTyping() && draft.undo(), {
      icon: "undo",
      kind: "compact",
      key: "Ctrl+Z",
    });
    const redo = button(t("Redo"), () => this.finishTyping() && draft.redo(), {
      icon: "redo",
      kind: "compact",
      key: "Ctrl+Y",
    });
    const saveAll = () =>
      this.finishTyping() ? void saver.save() : messages.show(`${t("Not saved.")} ${this.refusal}`);
    const save = button(saver.writesToDisk ? t("Save") : t("Download"), saveAll, {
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
    this.element = html("div", { class: "toolbar" }, undo, redo, others, save);
    const forget = () => {
      this.refusal = undefined;
    };
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, forget, { capture: true, signal });
    addEventListener("beforeunload", () => this.finishTyping(), { signal });
    listenToKeys(undo, redo, save, signal);
  }

  /** Says why an edit was refused. The press that caused it then saves nothing, since "Saved" would hide that. */
  refuse(reason: string): void {
    this.refusal = reason;
    this.messages.show(reason);
  }

  /** A field gives up its value only when it is left. Gives false if the value is refused. */
  private finishTyping(): boolean {
    const field = document.activeElement;
    if (field instanceof HTMLInputElement) {
      field.blur();
      field.focus();
    }
    return this.refusal === undefined;
  }
}

/** The browser's own undo knows only of typing, so its keys and its menu are given to the draft's. */
function listenToKeys(undo: HTMLElement, redo: HTMLElement, save: HTMLElement, signal: AbortSignal): void {
  const press = (event: Event, control: HTMLElement | undefined) => {
    const isCovered = !topLayer().contains(save);
    if (control === save || (control && !isCovered)) event.preventDefault();
    if (!isCovered) control?.click();
  };
  const shortcut = (event: KeyboardEvent) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    press(event, { s: save, z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()]);
  };
  const command = (event: InputEvent) => press(event, { historyUndo: undo, historyRedo: redo }[event.inputType]);
  addEventListener("keydown", shortcut, { capture: true, signal });
  addEventListener("beforeinput", command, { signal });
  onKey(signal, ({ key }) => {
    const control = { z: undo, Z: redo, y: redo }[key];
    control?.click();
    return control !== undefined;
  });
}
