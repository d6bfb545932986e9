import { type Child, html, set } from "../ui/dom";
import { figurine, gemArt } from "../ui/gems";
import { t } from "../ui/words";
import { tagOf } from "./grid";
import { gemName } from "./names";
import type { Piece, RunView, Scene } from "./types.gen";

/** The count of deliveries, each spawner's queue, and each goal's wants. */
export function ledger(scene: Scene, run: RunView | null): Child {
  const line = (piece: Piece, label: string, gone: number) => {
    const gems = piece.gems.map((gem, i) => set(figurine(gemArt(gem), 22, gemName(gem)), { "data-gone": i < gone }));
    return html("li", {}, html("span", {}, label.replace("  ", " ")), html("span", { class: "gems" }, gems));
  };
  const all = (kind: string) => scene.pieces.filter((piece) => piece.kind === kind);
  return [
    html(
      "h2",
      { class: "caption delivered" },
      t("Delivered {done} of {total}", { done: run?.delivered ?? 0, total: scene.need }),
    ),
    html(
      "ul",
      {},
      all("spawner").map((piece, i) =>
        line(piece, t("Spawner {tag} gives", { tag: tagOf(scene, piece) }), run?.taken[i] ?? 0),
      ),
      all("goal").map((piece) => line(piece, t("Goal {tag} wants", { tag: tagOf(scene, piece) }), 0)),
    ),
  ];
}
