import { type Attributes, type Child, fieldSelector, fill, html, set } from "./dom";
import { type IconName, icon } from "./icons";
import { msgid, t } from "./words";

export interface Look {
  icon?: IconName;
  /** "primary" stands out; "quiet" has no face; "compact" shrinks its label on a small screen; "bare" shows only its icon. */
  kind?: string;
  /** The key that does the same, shown in the tooltip. */
  key?: string;
}

const keyNames: Record<string, string> = {
  Space: msgid("key|Space"),
  Enter: msgid("key|Enter"),
  Del: msgid("key|Del"),
  Esc: msgid("key|Esc"),
  Tab: msgid("key|Tab"),
};

/** What the pupil's keyboard calls a key. */
export function keyName(key: string): string {
  return t(keyNames[key] ?? key);
}

/** Sets a control's label and icon. */
export function dress<Control extends HTMLElement>(control: Control, label: string, look: Look = {}): Control {
  const attributes: Attributes = {
    class: `button ${look.kind ?? ""}`,
    title: look.key ? `${label} (${keyName(look.key)})` : label,
  };
  return fill(
    set(control, attributes),
    look.icon && icon(look.icon),
    html("span", { class: "label", dir: "auto" }, label),
  );
}

export function button(label: string, action: () => void, look: Look = {}): HTMLButtonElement {
  const control = dress(html("button", { type: "button" }), label, look);
  control.addEventListener("click", action);
  return control;
}

export function linkButton(label: string, address: string, look: Look = {}): HTMLAnchorElement {
  return dress(html("a", { href: address }), label, look);
}

export function fileButton(label: string, chosen: (files: File[]) => void, look: Look = {}): HTMLElement {
  const input = html("input", { type: "file", multiple: true, hidden: true });
  input.addEventListener("change", () => {
    chosen([...(input.files ?? [])]);
    input.value = "";
  });
  return html(
    "span",
    {},
    input,
    button(label, () => input.click(), look),
  );
}

/** Shows a modal dialog, which is gone once it is closed. The `App` closes it when the address changes. */
export function showDialog(title: string, className: string, ...children: Child[]): HTMLDialogElement {
  const heading = html("h2", { dir: "auto" }, title);
  const dialog = html("dialog", { class: className, "aria-label": title }, heading, children);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  // Space, still being pressed for the game, must not pick whichever answer happens to come first.
  if (!document.activeElement?.matches(`[autofocus], .primary, ${fieldSelector}`))
    set(heading, { tabindex: -1, style: "outline:none" }).focus();
  return dialog;
}

export function retitle(dialog: HTMLDialogElement, title: string): void {
  set(dialog, { "aria-label": title }).querySelector("h2")?.replaceChildren(title);
}

/** Gives a dialog's `returnValue`, once it has closed. */
export function closed(dialog: HTMLDialogElement): Promise<string> {
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue)));
}

/** A field with its button, for one line of text that may not be blank. */
export function textForm(label: string, action: string, submitted: (text: string) => void): HTMLFormElement {
  const field = html("input", { required: true, maxlength: 60, pattern: ".*\\S.*", autocomplete: "off", dir: "auto" });
  const form = html(
    "form",
    { class: "row" },
    html("label", { class: "field" }, label, field),
    dress(html("button"), action, { kind: "primary" }),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submitted(field.value.trim());
  });
  return form;
}

/** Gives "" if the question is waved away. */
export function askForText(title: string, label: string, action: string): Promise<string> {
  const cancel = button(t("Cancel"), () => dialog.close(), { kind: "quiet" });
  const dialog = showDialog(
    title,
    "",
    textForm(label, action, (text) => dialog.close(text)),
    cancel,
  );
  return closed(dialog);
}

/** Lists a game's keys; hidden on a touch screen. */
export function keyGuide(keys: [key: string, meaning: string][]): HTMLElement {
  return html(
    "ul",
    { class: "keys" },
    keys.map(([key, meaning]) => html("li", {}, html("kbd", { dir: "ltr" }, keyName(key)), meaning)),
  );
}

/** A table with a row of column headings. */
export function headedTable(headings: string[], rows: Child): HTMLElement {
  const cells = headings.map((heading) => html("th", { scope: "col" }, heading));
  return html("table", {}, html("thead", {}, html("tr", {}, cells)), html("tbody", {}, rows));
}
