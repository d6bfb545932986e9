// Python as it is shown, wherever that is.
import "./code.css";
import { type Child, html } from "./dom";

const keywords = "for|in|while|if|elif|else|def|return|break|continue|pass|and|or|not|is|None|True|False";
const kinds: [string, string][] = [
  ["comment", "#.*"],
  ["text", `"[^"]*"?|'[^']*'?`],
  ["blank", "_{2,}"],
  ["keyword", `(?:${keywords})\\b`],
  ["builtin", "(?:spawner|grow|shrink|paint|deliver|print|range|move|face)\\b"],
  ["number", "\\d+"],
  ["", "[\\p{L}\\p{N}_]+|\\s+|."],
];
const pieces = new RegExp(kinds.map(([, pattern]) => `(${pattern})`).join("|"), "gsu");

/** One line, with the same characters, in colours. */
export function colouredLine(line: string): Child {
  return [...line.matchAll(pieces)].map(([piece, ...groups]) => {
    const [kind] = kinds[groups.findIndex((group) => group !== undefined)] ?? [];
    return kind ? html("span", { class: `code-${kind}` }, piece) : piece;
  });
}

export function marginOf(line: string): string {
  return /^[ \t]*/.exec(line)?.[0] ?? "";
}
