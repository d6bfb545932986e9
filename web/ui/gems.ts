// The gems of carrier and Python, each drawn around 0,0.
import "./gems.css";
import { svg } from "./dom";

export const colours = ["orange", "green", "blue"];
export const sizes = ["triangle", "square", "pentagon", "hexagon", "circle"];

// Each colour has a mark of its own, so that nothing depends on seeing colour.
const marks: Record<string, string> = {
  orange: "M-1.5 0a1.5 1.5 0 103 0a1.5 1.5 0 10-3 0",
  green: "M-3 -4v8M3 -4v8",
  blue: "M-6 1q3 -6 6 -1t6 -1",
};

function outlineOf(size: string): SVGElement {
  const sides = sizes.indexOf(size) + 3;
  if (size === "circle") return svg("circle", { class: "gem-body", r: 17 });
  const radius = { triangle: 20, square: 19.5 }[size] ?? 18;
  const corners = Array.from({ length: sides }, (_, i) => {
    const angle = ((2 * i + 1) * Math.PI) / sides;
    return `${(radius * Math.sin(angle)).toFixed(1)},${(radius * Math.cos(angle)).toFixed(1)}`;
  });
  return svg("polygon", { class: "gem-body", points: corners.join(" ") });
}

/** A gem written as "orange square". */
export function gemArt(gem: string): SVGGElement {
  const [colour = "", size = ""] = gem.split(" ");
  const mark = svg("path", { class: "gem-mark", d: marks[colour] });
  return svg(
    "g",
    { class: `gem gem-${colour}`, transform: size === "triangle" ? "translate(0 4)" : undefined },
    outlineOf(size),
    mark,
  );
}

export function paintDrop(colour: string): SVGGElement {
  return svg(
    "g",
    { class: `gem gem-${colour}` },
    svg("path", { class: "gem-body", d: "M0 -22C6 -13 14 -8 14 1A14 14 0 01-14 1C-14 -8 -6 -13 0 -22z" }),
    svg("path", { class: "gem-mark", d: marks[colour] }),
  );
}

/** Art as a small picture among text. */
export function figurine(art: SVGElement, reach: number, label?: string): SVGSVGElement {
  const naming = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return svg("svg", { class: "figurine", viewBox: `${-reach} ${-reach} ${2 * reach} ${2 * reach}`, ...naming }, art);
}
