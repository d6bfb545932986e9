import { type Child, set, svg } from "../ui/dom";
import { bearing, climb, type Layout, layOut, type Spot } from "./layout";
import type { Passage, Scene, VisitedRoom } from "./types.gen";
import { called, spoken } from "./words";

const unit = { x: 62, y: 44 };
const box = { width: 98, height: 32 };
const margin = { x: 72, y: 40 };
const mostLetters = 15;
const lettersThatFit = 11;

export interface Drawing {
  rooms: VisitedRoom[];
  passages: Passage[];
  /** The room to pick out. */
  here?: string;
  /** A room to cross out, as a dead end. */
  fatal?: string;
  /** Rooms to dim. */
  unneeded?: string[];
}

/** Draws maps of a world. It is laid out whole, so that no room moves as others are found. */
export class Chart {
  private readonly layout: Layout;
  private readonly ways: Set<string>;
  private readonly pairsByExit: Map<string, string>;

  constructor(private readonly scene: Scene) {
    const names = scene.rooms.map((room) => room.name);
    this.layout = layOut(names, scene.passages);
    this.ways = new Set(scene.passages.map(({ from, to }) => `${from} ${to}`));
    this.pairsByExit = new Map(scene.passages.map((way) => [`${way.from} ${way.command}`, pairOf(way)]));
  }

  draw({ rooms, passages, here, fatal, unneeded }: Drawing): SVGSVGElement {
    const centres = rooms.map((room) => this.centre(room.name));
    const span = (axis: "x" | "y") => {
      const least = centres.reduce((sofar, centre) => Math.min(sofar, centre[axis]), Infinity);
      const most = centres.reduce((sofar, centre) => Math.max(sofar, centre[axis]), -Infinity);
      return [least - margin[axis], most - least + 2 * margin[axis]];
    };
    const [[left, width], [top, height]] = [span("x"), span("y")];
    const drawn = new Set(passages.map(pairOf));
    const isDrawn = (room: string, exit: string) => drawn.has(this.pairsByExit.get(`${room} ${exit}`) ?? "");
    // Only the exits that no line accounts for are marked, which shows where there is more to find.
    const marked = rooms.map(({ name, exits }) => ({ name, exits: exits.filter((exit) => !isDrawn(name, exit)) }));
    return svg(
      "svg",
      { class: "zurk-chart", viewBox: `${left} ${top} ${width} ${height}`, style: `--width:${width}px` },
      marked.map((room) => this.stubs(room)),
      onePerPair(passages).map((passage) => this.passage(passage)),
      marked.map((room) =>
        set(this.room(room, room.name === here, room.name === fatal), {
          "data-unneeded": unneeded?.includes(room.name),
        }),
      ),
    );
  }

  private centre(room: string): Spot {
    const { x, y } = this.layout.get(room) ?? { x: 0, y: 0 };
    return { x: x * unit.x, y: y * unit.y };
  }

  private stubs({ name, exits }: VisitedRoom): Child {
    const { x, y } = this.centre(name);
    return exits.map(bearing).map((step) => {
      const reach = step && `${Math.sign(step.x) * (box.width / 2 + 11)} ${Math.sign(step.y) * (box.height / 2 + 14)}`;
      return reach && svg("path", { class: "zurk-stub", d: `M${x} ${y}l${reach}` });
    });
  }

  private passage({ from, command, to }: Passage): Child {
    const [start, end] = [this.centre(from), this.centre(to)];
    const [across, down] = [end.x - start.x, end.y - start.y];
    const step = bearing(command);
    const isTrue = step !== undefined && step.x * unit.x === across && step.y * unit.y === down;
    // A long way bows, so as not to seem to call at the rooms between.
    const bow = !isTrue && Math.hypot(across / unit.x, down / unit.y) > 2 ? 0.12 : 0;
    const middle = { x: start.x + across / 2 - down * bow, y: start.y + down / 2 + across * bow };
    const control = `${middle.x - down * bow} ${middle.y + across * bow}`;
    const heading = `translate(${middle.x} ${middle.y}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
    return svg(
      "g",
      { class: "zurk-way", "data-odd": !isTrue },
      svg("title", {}, `${spoken(command)} from ${called(this.scene, from)}`),
      svg("path", { d: `M${start.x} ${start.y}Q${control} ${end.x} ${end.y}` }),
      !this.ways.has(`${to} ${from}`) && svg("polygon", { points: "7,0 -6,-7 -6,7", transform: heading }),
    );
  }

  private room({ name, exits }: VisitedRoom, here: boolean, fatal: boolean): SVGGElement {
    const { x, y } = this.centre(name);
    const label = called(this.scene, name);
    const shown = [...label].length > mostLetters ? `${[...label].slice(0, mostLetters - 1).join("")}…` : label;
    const squeeze = shown.length > lettersThatFit && { textLength: box.width - 12, lengthAdjust: "spacingAndGlyphs" };
    const stairs = exits.map(climb).map((step) => {
      const way = Math.sign(step?.y ?? 0);
      return (
        step && svg("path", { class: "zurk-stairs", d: `M26 ${way * (box.height / 2)}l7 ${way * 9}l7 ${way * -9}z` })
      );
    });
    return svg(
      "g",
      { class: "zurk-room", transform: `translate(${x} ${y})`, "data-here": here, "data-fatal": fatal },
      svg("title", {}, label),
      stairs,
      svg("rect", { x: -box.width / 2, y: -box.height / 2, ...box, rx: 9 }),
      svg("text", { ...squeeze }, shown),
      here && svg("path", { class: "zurk-pin", d: "M-40-10l-7-12a8 8 0 1114 0zM-43-26a3 3 0 106 0 3 3 0 10-6 0" }),
      fatal && svg("path", { class: "zurk-cross", d: "M41-24l16 16m0-16l-16 16" }),
    );
  }
}

function pairOf({ from, to }: Passage): string {
  return [from, to].sort().join(" ");
}

function onePerPair(passages: Passage[]): Passage[] {
  return [...new Map(passages.map((passage) => [pairOf(passage), passage])).values()];
}
