// Where a caret goes when the text around it is replaced.

/** How many characters two texts share at their start, and how many of the rest at their end. */
function sharedEnds(before: string, after: string): { start: number; end: number } {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (end < most - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { start, end };
}

/** The offset just after what has changed. */
export function endOfChange(before: string, after: string): number {
  return after.length - sharedEnds(before, after).end;
}

/** The same place in the new text. Between two changes, that is on the nearest line that reads the same. */
export function samePlace(offset: number, before: string, after: string): number {
  const { start, end } = sharedEnds(before, after);
  if (offset <= start) return offset;
  if (offset >= before.length - end) return offset + after.length - before.length;
  const lineStart = before.lastIndexOf("\n", offset - 1) + 1;
  const line = `\n${before.slice(lineStart).split("\n", 1)[0]}\n`;
  const padded = `\n${after}\n`;
  const [nearest] = [padded.lastIndexOf(line, lineStart), padded.indexOf(line, lineStart)]
    .filter((at) => at >= 0)
    .sort((a, b) => Math.abs(a - lineStart) - Math.abs(b - lineStart));
  return nearest === undefined ? Math.min(offset, after.length - end) : nearest + offset - lineStart;
}
