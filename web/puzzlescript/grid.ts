import type { Area } from "../play/by-ear";
import type { CellReader } from "./sprites";
import type { Frame, Scene, Staging, View } from "./types.gen";

/** A level's cells as they are shown, which may be some turns behind the engine. */
export class Grid {
  private objects = new Uint16Array();
  private corner = { x: 0, y: 0 };

  /** The look as the rules have left it. */
  staging: Staging;

  constructor(private readonly scene: Scene) {
    this.staging = { ...scene.look, status: "" };
  }

  readonly cellAt: CellReader = (x, y) => {
    const { width, layers } = this.scene;
    return this.objects.subarray((y * width + x) * layers, (y * width + x + 1) * layers);
  };

  /** Takes the position at the end of a move. */
  load(view: View): this {
    this.staging = view.staging ?? { ...this.scene.look, status: "" };
    const bytes = atob(view.grid);
    this.objects = new Uint16Array(bytes.length / 2).map(
      (_, i) => bytes.charCodeAt(2 * i) | (bytes.charCodeAt(2 * i + 1) << 8),
    );
    return this;
  }

  apply({ changes }: Frame, way: "forward" | "back"): void {
    const pick = way === "back" ? 1 : 2;
    for (let i = 0; i < changes.length; i += 3) this.objects[changes[i] ?? 0] = changes[i + pick] ?? 0;
  }

  /** The first cell that holds the player, column by column. */
  get player(): { x: number; y: number } | undefined {
    const { width, height, player, wholePlayer } = this.scene;
    const parts = new Set(player);
    for (let x = 0; x < width; x++) {
      for (let y = 0; y < height; y++) {
        let found = 0;
        for (const object of this.cellAt(x, y)) found += Number(parts.has(object));
        if (found >= (wholePlayer ? parts.size : 1)) return { x, y };
      }
    }
    return undefined;
  }

  /** What the screen shows. Without a player it stays where it was. */
  get inView(): Area {
    const { width: across, height: down } = this.scene;
    const look = this.staging;
    const width = Math.min(look.screen?.width ?? across, across);
    const height = Math.min(look.screen?.height ?? down, down);
    const player = look.screen && this.player;
    const start = (at: number, size: number, whole: number) =>
      look.screen?.follows ? Math.max(Math.min(at - Math.floor(size / 2), whole - size), 0) : at - (at % size);
    if (player) this.corner = { x: start(player.x, width, across), y: start(player.y, height, down) };
    return { ...this.corner, width, height };
  }

  /** As `cellAt`, but empty past the level's edge, where the last screenful may reach. */
  readonly visibleAt: CellReader = (x, y) => (x < this.scene.width && y < this.scene.height ? this.cellAt(x, y) : []);
}

/** The frames that go round for ever: those since the last position was first shown. */
export function cycleOf(frames: Frame[]): Frame[] {
  const lastObjects = new Map<number, number>();
  const differing = new Set<number>();
  for (let first = frames.length - 1; first >= 0; first--) {
    const changes = frames[first]?.changes ?? [];
    for (let i = 0; i < changes.length; i += 3) {
      const [place = 0, before = 0, after = 0] = changes.slice(i, i + 3);
      if (!lastObjects.has(place)) lastObjects.set(place, after);
      if (lastObjects.get(place) === before) differing.delete(place);
      else differing.add(place);
    }
    if (differing.size === 0) return frames.slice(first).map((frame) => ({ changes: frame.changes }));
  }
  return [];
}
