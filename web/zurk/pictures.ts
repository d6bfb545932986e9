import type { Finding } from "../engine/types.gen";
import { html, set, svg } from "../ui/dom";
import { count } from "../ui/words";
import { Chart } from "./chart";
import { inWords } from "./map";
import type { Scene, View } from "./types.gen";
import { spoken } from "./words";

/** An open book, with a story on one page and its map on the other. */
export function emblem(): Element {
  const shape = (d: string, fill: string) => svg("path", { d, fill });
  const line = (d: string, stroke: string, width: number, dashes?: string) =>
    svg("path", { d, stroke, fill: "none", "stroke-width": width, "stroke-dasharray": dashes });
  const room = (x: number, y: number, fill: string) =>
    svg("rect", { x, y, width: 30, height: 18, rx: 5, fill, stroke: "#23254a", "stroke-width": 2.5 });
  const star = (x: number, y: number) => shape(`M${x} ${y}q1 6 7 7-6 1-7 7-1-6-7-7 6-1 7-7z`, "#ffc93c");
  return svg(
    "svg",
    { viewBox: "0 0 320 180", "stroke-linecap": "round", "stroke-linejoin": "round" },
    [star(17, 18), star(303, 48), star(14, 112), star(160, 6)],
    shape("M32 38h256v122H176q-16 10-32 0H32z", "#c4485a"),
    shape("M160 38Q110 16 40 28v122q70-10 120 8z", "#fffdf8"),
    shape("M160 38q50-22 120-10v122q-70-10-120 8z", "#f5e6c4"),
    line("M160 39v118", "#d9c08e", 2),
    svg("rect", { x: 54, y: 44, width: 28, height: 28, rx: 5, fill: "#c4485a" }),
    line("M62 52h12l-12 12h12", "#fffdf8", 3.5),
    line("M92 48h50M92 59h54M92 70h42M56 85h90M56 97h62", "#a9a8c0", 4.5),
    line("M58 114l7 6-7 6M75 120h40", "#2f62e8", 4.5),
    line("M126 112v16", "#23254a", 3),
    line("M195 122V88h52V54", "#23254a", 3),
    line("M247 88v26", "#23254a", 3, "1 7"),
    [room(180, 113, "#fffdf8"), room(180, 79, "#fffdf8"), room(232, 79, "#ffc93c"), room(232, 45, "#fffdf8")],
    line("M241 120l12 12m0-12l-12 12", "#c4485a", 4.5),
    shape("M195 41l4 11 11 4-11 4-4 11-4-11-11-4 11-4z", "#c9a95f"),
  );
}

/** The shape of the world. Its style hides the rooms' names, which would give the story away. */
export function picture(scene: Scene, view: View): Element {
  return new Chart(scene).draw({ ...scene, here: view.room });
}

/** The whole map, with the room of the dead end if there is one. */
export function figure(scene: Scene, finding?: Finding): Element {
  const fatal = (finding?.details as { deadEndRoom: string } | undefined)?.deadEndRoom;
  const unneeded = finding?.insight?.marks?.flatMap(({ region }) => region ?? []) ?? [];
  const chart = new Chart(scene).draw({ ...scene, here: scene.rooms[0]?.name, fatal, unneeded });
  return html(
    "figure",
    { class: "zurk-figure" },
    set(chart, { role: "img", "aria-label": `The map. ${inWords(scene, scene.passages)}` }),
    html(
      "figcaption",
      {},
      `${count(scene.rooms.length, "room")}. The pin is the start. Dotted ways are stairs and other moves off the compass; an arrow is one-way.`,
      unneeded.length > 0 && " Par is the same without a room that is dimmed.",
      fatal !== undefined && html("strong", {}, ` The cross is the dead end, in the ${spoken(fatal)}.`),
    ),
  );
}
