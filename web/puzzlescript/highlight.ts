// Colours a game's text. It goes by the look of each line, and leaves finding faults to the engine.
import { type Child, html } from "../ui/dom";

const heading = /^\s*(tags|mappings|objects|legend|sounds|collisionlayers|rules|winconditions|levels)\s*$/i;
const word = (list: string) => `(?<![^\\s[\\]|])(?:${list.replaceAll(" ", "|")})(?![^\\s[\\]|])`;

const motions = word(
  "[<>^v] up down left right action moving stationary horizontal vertical orthogonal parallel perpendicular no random randomdir \\.\\.\\.",
);
const commands = word(
  "late rigid startloop endloop again cancel checkpoint restart win sfx\\d+ once global subroutine gosub goto undo nosave quit status log",
);
const soundWords = word(
  "move cantmove action create destroy sfx\\d+ undo restart cancel titlescreen (?:start|end)(?:game|level) (?:show|close)message",
);

/** In each section, a group's name is the class of what it matches. */
const patterns: Record<string, RegExp> = {
  prelude: /^(?<keyword>\s*\w+)(?<words>.*)/dg,
  objects: /(?<swatch>#(?:[0-9a-f]{3}){1,2}\b)|(?<pixels>^\s*[\d.]+\s*$)/dgi,
  legend: new RegExp(`^\\s*(?<value>[^\\s=]+)|(?<mark>=)|(?<keyword>${word("and or")})`, "dgi"),
  sounds: new RegExp(`(?<keyword>${soundWords})|(?<value>\\b\\d+\\b)|(?<motion>${motions})`, "dgi"),
  collisionlayers: /(?<mark>,)/dg,
  rules: new RegExp(
    `(?<keyword>${word("message")}|${commands})(?<words>(?<=message).*)?|(?<mark>->|[[\\]|+])|(?<motion>${motions})`,
    "dgi",
  ),
  winconditions: new RegExp(`(?<keyword>${word("all some any no on")})`, "dgi"),
  levels: /^\s*(?<keyword>message|(?:section|level|goto|title)(?=\s))(?<words>.*)/dgi,
  tags: /(?<mark>=)/dg,
  mappings: /(?<mark>[=-]>)/dg,
};

const opensMessage: Record<string, RegExp> = { rules: /[\s\]>]message\s/i, levels: /^\s*message/i };

interface Piece {
  text: string;
  isComment: boolean;
}

/** Reads the text from the top, since a line's colours depend on its section and on open comments. */
class Reader {
  private section = "prelude";
  private depth = 0;
  /** A fork's comments start with two slashes, if one in the prelude does. */
  private usesSlashes = false;
  /** The colours of the latest object, as far as they are written in digits. */
  private colours: string[] = [];

  line(text: string, isShown: boolean): Child {
    const pieces = this.split(text);
    const code = pieces.find((piece) => !piece.isComment && piece.text.trim())?.text ?? "";
    const next = this.section !== "levels" && heading.exec(code)?.[1]?.toLowerCase();
    this.section = next || this.section;
    if (this.section === "objects" && /[a-z#]/i.test(code)) this.colours = code.trim().split(/\s+/);
    if (!isShown) return null;
    return pieces.map((piece) => {
      if (piece.isComment || /^\s*=+\s*$/.test(piece.text)) return span("comment", piece.text);
      return next ? span("heading", piece.text) : this.code(piece.text);
    });
  }

  private split(text: string): Piece[] {
    this.usesSlashes ||= this.section === "prelude" && this.depth === 0 && /^\s*\/\//.test(text);
    const slashes = this.usesSlashes && this.depth === 0 ? text.search(/(?<!\S)\/\//) : -1;
    const code = text.slice(0, slashes);
    if (slashes < 0 || opensMessage[this.section]?.test(code)) return this.splitAtBrackets(text);
    return [...this.splitAtBrackets(code), { text: text.slice(slashes), isComment: true }];
  }

  private splitAtBrackets(text: string): Piece[] {
    const pieces: Piece[] = [];
    let inMessage = false;
    for (const part of text.split(/([()])/).filter(Boolean)) {
      if (part === "(" && !inMessage) this.depth++;
      const isComment = this.depth > 0;
      const last = pieces.at(-1);
      if (last?.isComment === isComment) last.text += part;
      else pieces.push({ text: part, isComment });
      if (part === ")" && isComment) this.depth--;
      inMessage ||= !isComment && (opensMessage[this.section]?.test(part) ?? false);
    }
    return pieces;
  }

  private code(text: string): Child[] {
    const parts: Child[] = [];
    let done = 0;
    for (const match of text.matchAll(patterns[this.section] ?? /$/dg)) {
      for (const [kind, [from, to] = [0, 0]] of Object.entries(match.indices?.groups ?? {})) {
        if (from === to) continue;
        parts.push(text.slice(done, from), this.token(kind, text.slice(from, to)));
        done = to;
      }
    }
    return [...parts, text.slice(done)];
  }

  private token(kind: string, text: string): Child {
    if (kind === "swatch") return span(kind, text, text);
    if (kind !== "pixels") return span(kind, text);
    return [...text].map((char) =>
      /\d/.test(char) ? span("pixel", char, this.colours[Number(char)]) : span("comment", char),
    );
  }
}

function span(kind: string, text: string, colour = ""): HTMLElement {
  const element = html("span", { class: `script-${kind}` }, text);
  if (CSS.supports("color", colour)) element.style.setProperty("--shade", colour);
  return element;
}

export function highlight(lines: string[], from: number, to: number): Child[] {
  const reader = new Reader();
  return lines
    .slice(0, to)
    .map((line, i) => reader.line(line, i >= from))
    .slice(from);
}
