// Colours a story's text, a line at a time. Finding faults is left to the engine.
import { type Child, html } from "../ui/dom";

/** A group's name is the class of what it matches. */
const tokens =
  /(?<comment>\/\/.*)|(?<words>"(?:\\.|[^"\\])*"?)|(?<heading>\b(?:World|Room|Object|Action|Turn|Topic|Variable)\b)|(?<keyword>\b(?:Move|cond|default|through|print|refuse|win|end|doom)\b)|(?<value>\$\d|\b(?:yes|no)\b)/g;

export function highlight(lines: string[], from: number, to: number): Child[] {
  return lines.slice(from, to).map((line) => {
    const parts: Child[] = [];
    let done = 0;
    for (const { 0: text, index, groups = {} } of line.matchAll(tokens)) {
      const kind = Object.keys(groups).find((name) => groups[name] !== undefined);
      parts.push(line.slice(done, index), html("span", { class: `script-${kind}` }, text));
      done = index + text.length;
    }
    return [...parts, line.slice(done)];
  });
}
