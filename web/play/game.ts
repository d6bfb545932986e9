// What the shell and a game's folder promise each other.
import type { Play } from "../engine/play";
import type { Finding, Hint, LevelMark } from "../engine/types.gen";
import type { BareVisit } from "../routing/visit";
import type { Child } from "../ui/dom";

/** One game's drawing and input. */
export interface GameUi<Scene = unknown, View = unknown> {
  /** The game's name in Go. */
  name: string;
  /** The name as people write it, if that is more than `name` with a capital. */
  label?: string;
  /** A line for its card on the home screen, as a `msgid`. So are `hintLabel`, `madeElsewhere` and the label of `mode`. */
  tagline: string;
  /** The hint button's label, if not "Hint". */
  hintLabel?: string;
  /** True if it is played by typing, so that no letter is a shortcut. */
  typed?: boolean;
  /** Art for its card on the home screen, 320 × 180 in shape. */
  emblem(): Element;
  /** A still picture of a level at its start, which scales to fit its box. A report gives it marks to draw. */
  picture(scene: Scene, view: View, marks?: LevelMark[]): Element;
  /** What someone who solves the level on paper must be told, besides its picture and brief. */
  givens?(scene: Scene): Child;
  /** Fills `stage.root` with the game. After any click the focus goes back to its element that has `data-keys`. */
  mount(stage: Stage<Scene, View>): Board;
  /** Fills `host.root` with a drawing to edit. With "text", there is only the text editor that every editable game has. */
  editor?: ((host: EditorHost) => void) | "text";
  /** The text to edit, if a file only wraps it, as an exported page does. It is then saved as a file of its own. */
  unwrap?(text: string): string | undefined;
  /** Colours some lines of a file's text. A game that has this is edited with its text beside its drawing. */
  highlight?: Highlighter;
  /** True if the game lists no small edits, so that no fix can be suggested. */
  hasNoFixes?: boolean;
  /** True if the engine can draw its plays as GIF files. */
  hasGifs?: boolean;
  /** For a game with no editor: where its levels are made. */
  madeElsewhere?: string;
  /** A fact that tells levels' difficulty better than their par does, and how to read it. */
  difficulty?: { fact: string; meaning: string };
  /** What a proof found that is worth a figure of its own, for reports. */
  figure?(scene: Scene, finding: Finding): Element;
  /** How a level's author would have it look when it is shipped as a game of its own, if they have a say. */
  cover?(scene: Scene): Cover;
  /** The index of the level that a won position leads to, if that is not the next. */
  nextLevel?(view: View): number | undefined;
  /** A way to play beside the campaigns, at the address `#/NAME/…`. */
  mode?: { name: string; label: string; screen: (visit: BareVisit) => boolean };
}

/** What surrounds a shipped game. */
export interface Cover {
  author: string;
  /** CSS colours. */
  background: string;
  text: string;
  /** Whether the player has these. */
  undo: boolean;
  restart: boolean;
  /** The keys to list on the title screen. */
  keys: [key: string, meaning: string][];
  /** What stands in their place on a touch screen. */
  byTouch: string;
  sound(event: "titlescreen" | "startgame"): void;
}

/** Gives the lines from `from` up to `to`, each with the same characters as it has in the text. */
export type Highlighter = (lines: string[], from: number, to: number) => Child[];

/** What the shell gives a game to play in. */
export interface Stage<Scene = unknown, View = unknown> {
  play: Play<Scene, View>;
  /** Takes all the room under the level's title, and never scrolls. */
  root: HTMLElement;
  /** Aborts when the stage goes: end timers and listeners with it. */
  signal: AbortSignal;
  /** Shows and announces a short message, until the position next changes. */
  say(text: string): void;
  /** Counts a try in the player's progress. The shell counts none but a restart's first move, in games of moves. */
  attempt(): void;
  /** Shows the moment of success. Call it once the winning move has been drawn. */
  celebrate(): void;
  /** True in a shipped game, which plays just as its author wrote it, with nothing added for a pupil. */
  asAuthored?: boolean;
  /** Does what the hint button does; undefined where hints are off. */
  askForHint?: () => void;
  /** True if the teacher wants pupils to predict where a program will go. */
  hidesRoute?: boolean;
}

/** What a mounted game lets the shell do. */
export interface Board {
  /** Called as a hint is asked for, before the position is read: a game in real time stops. */
  beforeHint?(): void;
  /** Marks a hint's move on the board, or clears the mark. */
  showHint(hint: Hint | null): void;
  /** Makes a hint's move, if `play.do` is not all that it takes. */
  followHint?(hint: Hint): void;
  /** Plays solution text from the start, step by step, for someone to watch. It need not win. */
  perform(solution: string): void;
}

/** What the shell gives a game's editor. The shell has undo, saving, the verdict and trying the level out. */
export interface EditorHost {
  /** Takes all the room beside the verdict. */
  root: HTMLElement;
  signal: AbortSignal;
  /** The game's `Sketch` of the text as it is now. */
  sketch(): unknown;
  /** Makes a change with the game's `Edit`. If that is refused, it says why and returns false. */
  edit(change: string): boolean;
  /** Which of the file's levels is proved and tried out, counted from 1. */
  level(): number;
  /** Turns to another of the file's levels. The shell may do so too. */
  chooseLevel(number: number): void;
  scrollText(line: number): void;
  /** The proof of the text as it is now; undefined while that is under way. */
  finding(): Finding | undefined;
  /** What the verdict, its explanation and the suggested fix mark on the level. */
  marks(): LevelMark[];
  /** The game's `Sketch` of the level as the suggested fix would leave it, if one is on offer. */
  suggestion(): unknown;
  /** Called when the text changes, by any means, and again when its proof is done or its marks change. */
  onChange(listener: () => void): void;
}
