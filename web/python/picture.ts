import { svg } from "../ui/dom";
import { gemArt } from "../ui/gems";
import type { Example } from "./types.gen";

const [width, height] = [320, 200];

function row(gems: string[], from: number, to: number): SVGElement[] {
  const pitch = Math.min(36, (to - from) / gems.length);
  return gems.map((gem, i) =>
    svg("g", { transform: `translate(${from + (i + 0.5) * pitch} 30) scale(${pitch / 44})` }, gemArt(gem)),
  );
}

/** The belt, with the queue before the program and the deliveries after it, and the program below. */
export function picture({ queue, deliveries }: Example, program: string): Element {
  const lines = program.trimEnd().split("\n");
  const longest = Math.max(...lines.map((line) => line.length), 1);
  const size = Math.min(17, (height - 72) / lines.length / 1.25, (width - 28) / longest / 0.62);
  const text = (line: string, i: number) =>
    svg("text", { x: 14, y: 64 + (i + 0.9) * size * 1.25, "font-size": size }, line);
  const delivered = deliveries.map(({ name }) => name);
  return svg(
    "svg",
    { class: "python-picture", viewBox: `0 0 ${width} ${height}`, direction: "ltr" },
    svg("path", { class: "python-picture-belt", d: "M14 52h292M152 30h16m-6 -6l6 6l-6 6" }),
    row(queue, Math.max(146 - 36 * queue.length, 10), 146),
    row(delivered, 174, 310),
    program.trim() ? lines.map(text) : svg("path", { class: "python-picture-belt", d: "M18 74v20" }),
  );
}

export function emblem(): Element {
  const deliveries = ["blue triangle", "orange triangle", "green triangle"].map((name) => ({ name, goal: 1 }));
  return picture(
    { queue: ["blue hexagon", "orange square", "green circle"], deliveries, printed: [] },
    "for gem in spawner:\n    while gem.size > 1:\n        shrink(gem)\n    deliver(gem)",
  );
}
