import type { LevelMark } from "../engine/types.gen";
import { unneededParts } from "../play/marks";
import { extent } from "./art";
import { standing } from "./hero";
import { Landscape } from "./landscape";
import type { Obstacle, Scene, View } from "./types.gen";

/** A still picture of a length of a course. */
function still(scene: Scene, left: number, span: number, height: number): Landscape {
  const landscape = new Landscape(scene);
  landscape.frame(left, span, { width: 320, height });
  landscape.show(scene.obstacles);
  return landscape;
}

/** The runner coming up to the busiest part of a course, since every course starts with bare ground. */
export function picture(scene: Scene, _: View, marks?: LevelMark[]): Element {
  const span = (scene.bodyHeight + scene.maxHeight) * 3;
  const runUp = span * 0.16 + scene.bodyWidth;
  const ends = scene.obstacles.slice(0, 200).map(extent);
  const within = (x: number, length: number) => ends.filter(([left, right]) => right > x && left < x + length).length;
  const places = ends.map(([left]) => left - runUp).filter((x) => within(x, runUp * 0.9) === 0);
  const x = places.reduce((best, each) => (within(each, span * 0.8) >= within(best, span * 0.8) ? each : best), 0);
  const landscape = still(scene, x - span * 0.08, span, 200);
  landscape.dim(unneededParts(marks));
  landscape.front.append(landscape.place(landscape.hero().pose({ ...standing, phase: "running" }).element, x));
  return landscape.element;
}

/** A glide over a pit and a wall, for the home screen. */
export function emblem(): Element {
  const obstacle = (index: number, kind: string, at: number, width: number, height = 0, peak = 0): Obstacle => ({
    index,
    kind,
    at,
    width,
    height,
    peak,
    line: 0,
  });
  const scene: Scene = {
    title: "",
    brief: "",
    endless: true,
    length: 0,
    finish: 0,
    speed: 300,
    bodyWidth: 45,
    bodyHeight: 60,
    riseSpeed: 480,
    fallSpeed: 600,
    maxHeight: 100,
    maxRetain: 0.25,
    obstacles: [obstacle(0, "floor", 70, 100), obstacle(1, "wall", 170, 40, 48), obstacle(2, "hill", 290, 90, 84, 52)],
  };
  const landscape = still(scene, 0, 400, 180);
  const hero = landscape.hero().pose({ ...standing, phase: "retaining", retainLeft: 0 });
  const trail = landscape.trail([
    { x: -5, height: 0 },
    { x: 45, height: 80 },
    { x: 85, height: 80 },
  ]);
  landscape.front.append(trail, landscape.place(hero.element, 135, 76));
  return landscape.element;
}
