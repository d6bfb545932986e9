// What pupils are told that things are called. Level files and solutions keep the English words.
import { directionName, msgid, t } from "../ui/words";
import type { Look } from "./art";

/** The engine's words, listed for translators. Each gem is a phrase of its own, since a colour agrees with its shape. */
export const vocabulary = [
  msgid("orange"),
  msgid("green"),
  msgid("blue"),
  msgid("triangle"),
  msgid("square"),
  msgid("pentagon"),
  msgid("hexagon"),
  msgid("circle"),
  msgid("orange triangle"),
  msgid("orange square"),
  msgid("orange pentagon"),
  msgid("orange hexagon"),
  msgid("orange circle"),
  msgid("green triangle"),
  msgid("green square"),
  msgid("green pentagon"),
  msgid("green hexagon"),
  msgid("green circle"),
  msgid("blue triangle"),
  msgid("blue square"),
  msgid("blue pentagon"),
  msgid("blue hexagon"),
  msgid("blue circle"),
  msgid("arrow"),
  msgid("plus"),
  msgid("minus"),
  msgid("split"),
  msgid("wall"),
  msgid("launcher"),
  msgid("spawner"),
  msgid("goal"),
  msgid("recolour"),
];

export const gemName = (gem = "") => t(gem);
export const colourName = (colour = "") => t(colour);
export const shapeName = (shape: string) => t(shape);
export const kindName = (kind: string) => t(kind);

/** What is in a cell: "arrow down", "goal orange square". */
export function pieceName(piece: Look | undefined): string {
  if (!piece) return t("empty");
  const { kind, facing, gems, colours } = piece;
  const named = { direction: directionName(facing), gems: gems.map(gemName).join(", ") };
  if (kind === "arrow") return t("arrow {direction}", named);
  if (kind === "launcher") return t("launcher {direction}", named);
  if (kind === "spawner") return t("spawner {gems}", named);
  if (kind === "goal") return t("goal {gems}", named);
  if (kind === "split") return t("split {gems}", named);
  if (kind === "recolour")
    return t("recolour {from} to {to}", { from: colourName(colours[0]), to: colourName(colours[1]) });
  return kindName(kind);
}
