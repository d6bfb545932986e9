import "./editor.css";
import type { EditorHost } from "../play/game";
import { button } from "../ui/controls";
import { announce, type Child, fill, html, set } from "../ui/dom";
import { t } from "../ui/words";
import { figure } from "./pictures";
import type { Change, Lesson, Sketch } from "./types.gen";

const pauseBeforeRedraw = 150;

/** Beside a story's text: its map, drawn as the author types, and the tutorial. */
export class StoryEditor {
  private readonly map = html("div", { class: "story-map", tabindex: 0, role: "group", "aria-label": t("Map") });
  private readonly heading = html("summary");
  private readonly body = html("div");
  private readonly typeIt = button(t("Type it for me"), () => this.host.edit(`step ${this.step + 1}`), {
    kind: "compact",
  });
  private readonly back = button(t("Step before"), () => this.turn(-1), { kind: "compact" });
  private readonly next = button(t("Next step"), () => this.turn(1), { kind: "compact" });
  private sketch: Sketch;
  private step: number;

  constructor(private readonly host: EditorHost) {
    this.sketch = host.sketch() as Sketch;
    const open = this.sketch.steps.findIndex(({ done }) => !done);
    this.step = open < 0 ? this.sketch.steps.length - 1 : open;
    const controls = html("div", { class: "row" }, this.back, this.typeIt, this.next);
    // Someone who opens a story that exists has no need of the tutorial, until they ask.
    const isNew = !location.hash.startsWith("#/edit");
    const tutorial = html("details", { class: "panel story-tutorial", open: isNew }, this.heading, this.body, controls);
    fill(host.root, this.map, tutorial);
    let timer = 0;
    host.onChange(() => {
      clearTimeout(timer);
      timer = setTimeout(() => host.signal.aborted || this.read(), pauseBeforeRedraw);
    });
    this.draw();
  }

  /** While the text has an error, the last map stays, dimmed. */
  private read(): void {
    const [sketch, wasDone] = [this.host.sketch() as Sketch, this.lesson?.done];
    set(this.map, { "data-stale": !sketch.scene });
    if (!sketch.scene) return;
    this.sketch = sketch;
    if (this.lesson?.done && !wasDone) announce(t("That step is done."));
    this.draw();
  }

  private get lesson(): Lesson | undefined {
    return this.sketch.steps[this.step];
  }

  private turn(by: number): void {
    this.step = Math.min(Math.max(this.step + by, 0), this.sketch.steps.length - 1);
    this.draw();
    announce(`${this.heading.textContent}. ${this.lesson?.text}`);
  }

  private draw(): void {
    const { scene, steps } = this.sketch;
    fill(this.map, scene && figure(scene, this.host.finding()));
    const { lesson } = this;
    if (!lesson) return;
    fill(this.heading, `Step ${this.step + 1} of ${steps.length}: ${lesson.title}`, lesson.done && " ✓");
    fill(this.body, html("p", {}, lesson.text), lesson.changes.map(toType));
    this.typeIt.hidden = lesson.done;
    set(this.back, { "aria-disabled": this.step === 0 });
    set(this.next, { "aria-disabled": this.step === steps.length - 1 });
  }
}

function toType(change: Change): Child {
  const where = change.old ? ["Change ", html("code", {}, change.old), " to:"] : "Add this at the end:";
  return [html("p", {}, where), html("pre", {}, change.new)];
}
