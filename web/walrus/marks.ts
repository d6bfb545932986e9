// What lies over the board: the walrus's thoughts, hints, and what each block means.
import type { Play } from "../engine/play";
import { announce, fill, html, set } from "../ui/dom";
import { icon } from "../ui/icons";
import { msgid, t } from "../ui/words";
import { blockAt } from "./cast";
import { type Field, placeAt } from "./field";
import type { Point, Scene, View } from "./types.gen";
import { sameCell, ways } from "./ways";

const thoughts: Record<string, string> = {
  stop: "z z Z",
  underflow: "?",
  "division-by-zero": "÷ 0 ?",
  "out-of-memory": msgid("full!"),
};

export class Marks {
  private readonly thought = html("span", { class: "walrus-thought" });
  private readonly walrus = html("div", { class: "walrus-mark walrus-heading" }, this.thought);
  private readonly hint = html("div", { class: "walrus-mark walrus-hint", hidden: true });
  private readonly ring = html("div", { class: "walrus-mark walrus-ring", hidden: true });
  private readonly tip = html("p", { class: "walrus-tip", dir: "auto", hidden: true });

  constructor(
    private readonly play: Play<Scene, View>,
    private readonly field: Field,
  ) {
    set(field.marks, { "aria-hidden": true }).append(this.walrus, this.ring, this.hint);
    field.frame.append(this.tip);
  }

  update(): void {
    const { walrus } = this.play.view;
    const thought = thoughts[walrus.held] ?? (walrus.stringMode ? "“ … ”" : "");
    fill(this.thought, t(thought)).hidden = thought === "";
    set(placeAt(this.walrus, walrus), {
      "data-facing": walrus.facing,
      "data-held": walrus.held,
      "data-at": `${walrus.x},${walrus.y}`,
      hidden: this.play.won,
    });
    // It appears once the walrus has arrived, rather than before.
    for (const animation of this.walrus.getAnimations()) animation.currentTime = walrus.held ? 1000 : 0;
    this.explain(null);
  }

  showHint(move: string | undefined): void {
    const { girl, walrus } = this.play.view;
    const way = ways.find((each) => each.move === move);
    const from = girl ?? walrus;
    placeAt(this.hint, { x: from.x + (way?.x ?? 0), y: from.y + (way?.y ?? 0) });
    set(fill(this.hint, icon(way ? "next" : "pause")), { "data-facing": way?.name, hidden: move === undefined });
  }

  /** Rings a cell, until the next turn. */
  point(cell: Point): void {
    this.explain(null);
    placeAt(this.ring, cell).hidden = false;
  }

  /** Shows what is in a cell, and returns whether there was anything to say. */
  explain(cell: Point | null): boolean {
    const text = cell ? this.meaningAt(cell) : "";
    this.tip.hidden = this.ring.hidden = text === "";
    if (!cell || !text) return false;
    placeAt(this.ring, cell);
    const { x, y } = this.field.fractionsOf(cell);
    const within = (fraction: number) => Math.min(Math.max(fraction, 0), 1);
    set(this.tip, { style: `--x:${within(x)};--y:${within(y)}`, "data-above": y > 0.5 });
    if (this.tip.textContent !== text) announce(text);
    fill(this.tip, text);
    return true;
  }

  private meaningAt(cell: Point): string {
    const { scene, view } = this.play;
    const block = blockAt(scene, view, cell);
    if (block)
      return `${scene.meanings[block.char]} ${block.locked ? t("It is bolted down.") : t("It can be pushed.")}`;
    return scene.exits.some((exit) => sameCell(exit, cell)) ? scene.wish : "";
  }
}
