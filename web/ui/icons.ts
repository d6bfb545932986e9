import { svg } from "./dom";

// Strokes on a 24 × 24 grid.
const paths = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-2",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h2",
  restart: "M5 4v5h5M5.5 9A7.5 7.5 0 114.7 14",
  hint: "M9.5 20.5h5M9 17c0-3-3-3.5-3-7.5a6 6 0 0112 0c0 4-3 4.5-3 7.5z",
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  step: "M5 5v14l10-7zM19 5v14",
  stop: "M6 6h12v12H6z",
  fast: "M4 6l7 6-7 6zM13 6l7 6-7 6z",
  sound: "M4 9.5v5h3l5 4v-13l-5 4zM16 9a4 4 0 010 6M18.5 6a8 8 0 010 12",
  muted: "M4 9.5v5h3l5 4v-13l-5 4zM16.5 9.5l5 5M21.5 9.5l-5 5",
  player: "M12 12a4 4 0 100-8 4 4 0 000 8zM4.5 20.5a7.5 6 0 0115 0",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9.5l5-5 5 5M5 20h14",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  erase: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  add: "M12 5v14M5 12h14",
  check: "M5 13l5 5 9-12",
  cross: "M6 6l12 12M18 6L6 18",
  warning: "M12 4L2.5 20h19zM12 10v4.5M12 17.3v.2",
  star: "M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z",
  share: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 016 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 01-6-6L7 11",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  speech: "M4 5h16v11h-8l-5 4v-4H4zM9 9.5v2M12 8v5M15 9.5v2",
  marks: "M5 4h14v16H5zM8.5 9l1.5 1.5 2.5-3M8.5 15.5h7",
};

export type IconName = keyof typeof paths;

export function icon(name: IconName): SVGSVGElement {
  return svg(
    "svg",
    { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: paths[name] }),
  );
}
