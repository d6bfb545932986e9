// Elements are built from nodes and strings, never from markup, so authors' text stays text.

export type Child = Node | string | number | false | null | undefined | Child[];
export type Attributes = Record<string, string | number | boolean | undefined>;

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(set(document.createElement(tag), attributes), children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), children);
}

/** Sets attributes. False and undefined remove one, but ARIA states are spelt out. */
export function set<Target extends Element>(element: Target, attributes: Attributes): Target {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  return element;
}

/** Replaces an element's children. */
export function fill<Target extends Element>(element: Target, ...children: Child[]): Target {
  element.replaceChildren(...flatten(children));
  return element;
}

function flatten(child: Child): (Node | string)[] {
  if (Array.isArray(child)) return child.flatMap(flatten);
  if (child === false || child === null || child === undefined) return [];
  return [typeof child === "number" ? String(child) : child];
}

let announced: string[] = [];

/** Tells a screen reader, without showing anything. All that one event gives rise to is said together. */
export function announce(text: string): void {
  if (!announced.includes(text)) announced.push(text);
  document.getElementById("announcer")?.replaceChildren(announced.join(" "));
  queueMicrotask(() => {
    announced = [];
  });
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** What Space or Enter presses, and what takes typing. */
export const controlSelector = "button, a, summary, input[type=checkbox]";
export const fieldSelector = "input:not([type=checkbox]), textarea, select";

/** What is in front: the latest dialog, or else the preview, or else the screen. */
export function topLayer(): Element {
  const covers = [...document.querySelectorAll(".preview"), ...document.querySelectorAll("dialog[open]")];
  return covers.at(-1) ?? document.getElementById("app") ?? document.body;
}

/** Calls a handler for keys pressed outside fields and dialogs. It returns true for a key that it used. */
export function onKey(signal: AbortSignal, handler: (event: KeyboardEvent) => boolean): void {
  const layer = document.querySelector(".preview") ?? document.getElementById("app");
  const listener = (event: KeyboardEvent) => {
    const focused = document.activeElement;
    const pressesControl = (event.key === "Enter" || event.key === " ") && focused?.matches(controlSelector);
    if (topLayer() !== layer || event.defaultPrevented || pressesControl || focused?.matches(fieldSelector)) return;
    if (handler(event)) event.preventDefault();
  };
  document.addEventListener("keydown", listener, { signal });
}

export function hasModifier(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

export function download(name: string, contents: BlobPart): void {
  const address = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  html("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/** The text of one of the page's own parts, such as its script. */
export function textOf(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}
