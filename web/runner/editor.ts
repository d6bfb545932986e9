import "./editor.css";
import type { EditorHost } from "../play/game";
import { unneededParts } from "../play/marks";
import { button, keyGuide, type Look } from "../ui/controls";
import { announce, fill, hasModifier, html, set, svg } from "../ui/dom";
import { sound } from "../ui/sound";
import { t } from "../ui/words";
import { obstacleArt } from "./art";
import { dragFromPalette, dragOnPlan, type Hand } from "./dragging";
import { courseFields, Field, measureLabels } from "./fields";
import { Plan } from "./plan";
import { clearing, fresh, gridOf, type Kind, measuresOf, pulled, wordsOf } from "./reshape";
import type { Details, Obstacle, Scene } from "./types.gen";

const arrows: Record<string, [across: number, up: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** The drag-and-drop editor. It keeps nothing but the choice of an obstacle: the course is the host's text. */
export class CourseEditor implements Hand {
  scene: Scene;
  readonly plan: Plan;
  private chosenIndex?: number;
  /** What is being dragged, before it is in the text. */
  private held?: Obstacle;
  private suggested: Obstacle[] = [];
  private readonly settings: ReturnType<typeof courseFields>;
  private readonly measures = measuresOf("hill").map((measure) => {
    const commit = (value: string) => this.host.edit(`change ${this.chosenIndex} ${measure} ${value}`);
    return { measure, field: new Field(measureLabels[measure], "number", commit) };
  });
  private readonly remover = button(t("Delete"), () => this.remove(), { icon: "erase", kind: "bare", key: "Del" });
  private readonly advice = html("p", {}, t("Drag an obstacle onto the course, or pick one that is there."));

  constructor(private readonly host: EditorHost) {
    this.scene = host.sketch() as Scene;
    this.plan = new Plan({ scene: this.scene }, host.signal);
    this.settings = courseFields(this.scene, host.edit);
    const stepper = (label: string, step: number, look: Look) =>
      button(label, () => this.chooseNext(step), { kind: "bare", ...look });
    const chosen = html(
      "div",
      { class: "course-chosen" },
      this.advice,
      this.measures.map(({ field }) => field.element),
      this.remover,
      stepper(t("Previous obstacle"), -1, { icon: "back", key: "P" }),
      stepper(t("Next obstacle"), 1, { icon: "next", key: "N" }),
    );
    const palette = html(
      "div",
      { class: "course-palette" },
      this.tool("floor", t("Floor")),
      this.tool("wall", t("Wall")),
      this.tool("hill", t("Hill")),
    );
    const keys = keyGuide([
      ["N P", t("next, previous")],
      ["← →", t("cursor|move")],
      ["Shift ← →", t("width")],
      ["↑ ↓", t("height")],
      ["Shift ↑ ↓", t("peak")],
      ["Del", t("delete")],
    ]);
    const tools = html("div", { class: "course-tools" }, palette, chosen);
    fill(host.root, tools, this.plan.element, this.plan.controls, keys, this.settings.element);
    dragOnPlan(this);
    this.plan.element.addEventListener("keydown", (event) => {
      if (!hasModifier(event) && this.obey(event)) event.preventDefault();
    });
    host.onChange(() => this.reread());
    this.draw();
  }

  get chosen(): Obstacle | undefined {
    return this.scene.obstacles.find(({ index }) => index === this.chosenIndex);
  }

  choose(index: number | undefined): void {
    this.chosenIndex = index;
    this.draw();
  }

  hold(obstacle: Obstacle | undefined): void {
    this.held = obstacle;
    this.draw();
  }

  /** Writes an obstacle into the text: in place of the one with its index, or as a new one. */
  drop(obstacle = this.held): void {
    this.hold(undefined);
    if (!obstacle) return;
    const old = this.scene.obstacles.find(({ index }) => index === obstacle.index);
    const changed = measuresOf(obstacle.kind).filter((measure) => obstacle[measure] !== old?.[measure]);
    if (changed.length === 0) return;
    if (!this.host.edit(`${old ? `change ${old.index}` : `add ${obstacle.kind}`} ${wordsOf(obstacle, changed)}`))
      return;
    sound(old ? "tap" : "place");
    this.visit(old ? obstacle : this.scene.obstacles.at(-1));
    this.plan.element.focus({ preventScroll: true });
  }

  private tool(kind: Kind, label: string): HTMLElement {
    const shape = { kind, width: kind === "wall" ? 26 : 40, peak: 20, height: 34 };
    const viewBox = `${shape.width / 2 - 23} ${kind === "floor" ? -9 : -37} 46 40`;
    const attributes = { type: "button", class: "button", "aria-label": `Add a ${kind}` };
    const tool = html(
      "button",
      attributes,
      svg("svg", { class: "landscape", viewBox, "aria-hidden": true }, obstacleArt(shape)),
      label,
    );
    dragFromPalette(this, tool, kind, () =>
      this.drop(fresh(this.scene, kind, clearing(this.scene, ...this.plan.inView))),
    );
    return tool;
  }

  private obey({ key, shiftKey }: KeyboardEvent): boolean {
    const arrow = arrows[key];
    if (arrow) this.nudge(...arrow, shiftKey);
    else if (key.toLowerCase() === "n") this.chooseNext(1);
    else if (key.toLowerCase() === "p") this.chooseNext(-1);
    else if (key === "Delete" || key === "Backspace") this.remove();
    else if (key === "Escape") this.choose(undefined);
    else return false;
    return true;
  }

  private nudge(across: number, up: number, shifted: boolean): void {
    const { scene, chosen } = this;
    const grid = gridOf(scene);
    if (!chosen) this.plan.scrollBy(across * grid * 20);
    else if (across) this.drop(pulled(scene, chosen, shifted ? "right" : "whole", across * grid, 0));
    else this.drop(pulled(scene, chosen, "top", shifted ? up * grid : 0, shifted ? 0 : up * grid));
  }

  /** Goes along the course, whatever the order of the file. */
  private chooseNext(step: number): void {
    const inOrder = this.scene.obstacles.toSorted((a, b) => a.at - b.at);
    const place = inOrder.findIndex(({ index }) => index === this.chosenIndex);
    this.visit(inOrder.at((place < 0 ? Math.min(step, 0) : place + step) % inOrder.length));
  }

  private visit(obstacle: Obstacle | undefined): void {
    if (!obstacle) return;
    this.choose(obstacle.index);
    this.plan.reveal(obstacle);
    announce(`${obstacle.kind} ${wordsOf(obstacle)}`);
  }

  private remove(): void {
    const { chosen } = this;
    if (!chosen || !this.host.edit(`remove ${chosen.index}`)) return;
    this.choose(undefined);
    sound("remove");
    announce(`Deleted the ${chosen.kind} at ${chosen.at}.`);
    this.plan.element.focus({ preventScroll: true });
  }

  private get details(): Details | undefined {
    return this.host.finding()?.details as Details | undefined;
  }

  private reread(): void {
    this.scene = this.host.sketch() as Scene;
    const fixed = (this.host.suggestion() as Scene | undefined)?.obstacles ?? [];
    this.suggested = fixed.filter((each, i) => JSON.stringify(each) !== JSON.stringify(this.scene.obstacles[i]));
    this.draw();
    const barrier = this.details?.barrier;
    // With an obstacle in hand, the view stays where the author is working.
    if (barrier && !this.chosen && !this.held) this.plan.reveal(barrier);
    if (this.suggested[0] && !this.held) this.plan.reveal(this.suggested[0]);
  }

  private draw(): void {
    const { scene, details } = this;
    const chosen = this.held ?? this.chosen;
    this.plan.draw({ scene, details, chosen, suggested: this.suggested, unneeded: unneededParts(this.host.marks()) });
    this.settings.show(scene);
    this.advice.hidden = chosen !== undefined;
    set(this.remover, { hidden: !chosen });
    for (const { measure, field } of this.measures) {
      field.element.hidden = !chosen || !measuresOf(chosen.kind).includes(measure);
      if (chosen) field.show(Number(chosen[measure].toFixed(3)));
    }
  }
}
