// What keys and buttons do to a program's text.
import { marginOf } from "../ui/code";

/** Text, with the start and end of what is selected. */
export interface Typed {
  text: string;
  start: number;
  end: number;
}

const step = "    ";
const blank = /_{3,}/g;

function lineStart({ text, start }: Typed): number {
  return text.slice(0, start).lastIndexOf("\n") + 1;
}

function lineEnd({ text, end }: Typed): number {
  return `${text}\n`.indexOf("\n", end);
}

function before(typed: Typed): string {
  return typed.text.slice(lineStart(typed), typed.start);
}

export function insert({ text, start, end }: Typed, added: string): Typed {
  const caret = start + added.length;
  return { text: text.slice(0, start) + added + text.slice(end), start: caret, end: caret };
}

/** Selects the first blank that reaches from one place to another, if there is one. */
export function selectBlank(typed: Typed, from = 0, to = typed.text.length): Typed {
  const found = [...typed.text.matchAll(blank)].find(
    ({ index, 0: line }) => index <= to && index + line.length >= from,
  );
  return found ? { ...typed, start: found.index, end: found.index + found[0].length } : typed;
}

/** A new line starts under the last, and one step further in after a colon. */
export function breakLine(typed: Typed): Typed {
  const line = before(typed);
  return insert(typed, `\n${marginOf(line)}${/:\s*(#.*)?$/.test(line) && !/^\s*#/.test(line) ? step : ""}`);
}

export function openLineBelow(typed: Typed): Typed {
  const end = lineEnd(typed);
  return breakLine({ ...typed, start: end, end });
}

/** Moves the selected lines to the next step in, or out. */
export function indent(typed: Typed, by: 1 | -1): Typed {
  const [start, end] = [lineStart(typed), lineEnd(typed)];
  const shift = (line: string) => {
    const steps = marginOf(line).replaceAll("\t", step).length / step.length;
    return step.repeat(Math.max((by > 0 ? Math.floor : Math.ceil)(steps) + by, 0)) + line.trimStart();
  };
  const shifted = insert({ ...typed, start, end }, typed.text.slice(start, end).split("\n").map(shift).join("\n"));
  const moved = (place: number) => Math.max(place + shifted.end - end, start);
  const isOneLine = !typed.text.slice(start, end).includes("\n");
  return { text: shifted.text, start: isOneLine ? moved(typed.start) : start, end: moved(typed.end) };
}

export function isInMargin(typed: Typed): boolean {
  return typed.start === typed.end && /^ +$/.test(before(typed));
}

/** Takes back the selection, a step of the margin, or the word or sign before the caret. */
export function erase(typed: Typed): Typed {
  if (isInMargin(typed)) return indent(typed, -1);
  const last = /(?:"[^"\n]*"|[\p{L}\d_.]+|[=!<>+-]=|\S) *$|\n? *$/u.exec(typed.text.slice(0, typed.start));
  return insert(typed.start < typed.end ? typed : { ...typed, start: last?.index ?? 0 }, "");
}

/** Puts in a value or a sign, with a space between it and what is before it. */
export function insertWord(typed: Typed, word: string): Typed {
  const joins =
    /(^|[\s(])$/.test(before(typed)) || /^[,.]/.test(word) || (/^\d/.test(word) && /\d$/.test(before(typed)));
  const spaced = joins ? word : ` ${word}`;
  return selectBlank(insert(typed, spaced), typed.start + 1, typed.start + spaced.length - 1);
}

/** Puts in a statement: on the caret's line if that is empty or a blank, and otherwise on a new one below. */
export function insertStatement(typed: Typed, statement: string): Typed {
  const [start, end] = [lineStart(typed), lineEnd(typed)];
  const line = typed.text.slice(start, end);
  let place = /^\s*_*\s*$/.test(line) ? { ...typed, start: start + marginOf(line).length, end } : openLineBelow(typed);
  if (/^(else|elif)\b/.test(statement)) {
    // It lines up with the nearest if that it could belong to.
    const above = place.text.slice(0, lineStart(place)).split("\n");
    const owner = above.findLast((each) => /^\s*(el)?if\b/.test(each) && marginOf(each).length <= before(place).length);
    if (owner !== undefined) place = insert({ ...place, start: lineStart(place) }, marginOf(owner));
  }
  return selectBlank(insert(place, statement), place.start, place.start + statement.length);
}
