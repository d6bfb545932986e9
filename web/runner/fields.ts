import { html } from "../ui/dom";
import type { Measure } from "./reshape";
import type { Scene } from "./types.gen";

/** A labelled box whose value is kept elsewhere. */
export class Field {
  readonly element: HTMLElement;
  private readonly input: HTMLInputElement;
  private shown = "";

  constructor(label: string, type: "text" | "number", commit: (value: string) => void) {
    this.input = html("input", { type, step: type === "number" && "any", "aria-label": label });
    this.element = html("label", { class: `field field-${type}` }, label, this.input);
    const finish = () => {
      if (this.input.value === this.shown) return;
      commit(this.input.value);
      // If that was refused, this puts the old value back.
      this.input.value = this.shown;
    };
    this.input.addEventListener("change", finish);
  }

  /** Leaves typing alone unless the value has changed. */
  show(value: string | number): void {
    if (String(value) !== this.shown) this.input.value = this.shown = String(value);
  }
}

export const measureLabels: Record<Measure, string> = { at: "At", width: "Width", peak: "Peak", height: "Height" };

/** Each field's label, its key in the file, and its place in the scene. */
const settings = [
  ["Title", "title", "title"],
  ["Brief", "brief", "brief"],
  ["Length", "length", "length"],
  ["Speed", "speed", "speed"],
  ["Body width", "body.width", "bodyWidth"],
  ["Body height", "body.height", "bodyHeight"],
  ["Rise speed", "jump.rise-speed", "riseSpeed"],
  ["Fall speed", "jump.fall-speed", "fallSpeed"],
  ["Max height", "jump.max-height", "maxHeight"],
  ["Max retain", "jump.max-retain", "maxRetain"],
] as const;

/** The fields of the course as a whole. */
export function courseFields(first: Scene, edit: (change: string) => void) {
  const fields = settings.map(([label, key, place]) => {
    const type = typeof first[place] === "number" ? "number" : "text";
    return { place, field: new Field(label, type, (value) => edit(`set ${key} ${value}`)) };
  });
  return {
    element: html(
      "section",
      { class: "panel course-fields", "aria-label": "The whole course" },
      fields.map(({ field }) => field.element),
    ),
    show(scene: Scene): void {
      for (const { place, field } of fields) field.show(scene[place]);
    },
  };
}
