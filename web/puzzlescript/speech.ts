// The board, a cell and each move, in words. Things go by the names that the game's author gave them.
import { boardReading, type Cell, cellReading, explore, readers } from "../play/by-ear";
import type { Stage } from "../play/game";
import { announce } from "../ui/dom";
import { listOf, t, tn } from "../ui/words";
import { Grid } from "./grid";
import { tick } from "./input";
import type { Screen } from "./screen";
import type { Scene, View } from "./types.gen";

const mostChangesRead = 5;

/** What is in a cell, top first. The plain background goes without saying. */
function thingsAt({ look }: Scene, grid: Grid, { x, y }: Cell): string[] {
  const names = [...grid.visibleAt(x, y)].flatMap((object) => (object ? (look.sprites[object]?.name ?? []) : []));
  return names.filter((name) => !/^background$/i.test(name)).reverse();
}

function readCell(scene: Scene, grid: Grid, at: Cell): string {
  return cellReading(at, listOf(thingsAt(scene, grid, at)) || t("empty"));
}

/** The player's cell, and then each other cell on the screen that has changed. */
function readMove(scene: Scene, before: Grid, after: Grid): string {
  const { player, inView } = after;
  const changed: Cell[] = [];
  let isStill = true;
  for (let y = inView.y; y < inView.y + inView.height; y++) {
    for (let x = inView.x; x < inView.x + inView.width; x++) {
      const [old, now] = [[...before.visibleAt(x, y)], [...after.visibleAt(x, y)]];
      const lostOrGained = [...old.filter((each) => !now.includes(each)), ...now.filter((each) => !old.includes(each))];
      isStill &&= lostOrGained.length === 0;
      const isNews = lostOrGained.some((object) => object && !scene.player.includes(object));
      if (isNews && (x !== player?.x || y !== player.y)) changed.push({ x, y });
    }
  }
  const unread = changed.length - mostChangesRead;
  return [
    isStill && t("Nothing changed."),
    player ? readCell(scene, after, player) : t("There is no player."),
    ...changed.slice(0, mostChangesRead).map((at) => readCell(scene, after, at)),
    unread > 0 && tn("{n} more cell changed.", "{n} more cells changed.", unread),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Call it before the game listens for keys. It returns the buttons that read the board. */
export function speak({ play, signal }: Stage<Scene, View>, screen: Screen): HTMLElement {
  const { scene } = play;
  let grid = new Grid(scene).load(play.view);
  const goHome = explore(signal, {
    area: () => grid.inView,
    home: () => grid.player ?? grid.inView,
    visit(at) {
      screen.point(at);
      announce(readCell(scene, grid, at));
    },
  });
  play.onChange((change) => {
    const before = grid;
    grid = new Grid(scene).load(play.view);
    goHome();
    screen.point(undefined);
    // No voice can keep up with a clock.
    if (change === "jump" || !play.solution.endsWith(tick)) announce(readMove(scene, before, grid));
  });
  return readers(screen.element, signal, { board: () => boardReading(grid.inView, (at) => thingsAt(scene, grid, at)) });
}
