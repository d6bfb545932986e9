import type { Scene } from "./types.gen";

/** A name of WDL as it is read: "lock_foot" is "lock foot". */
export function spoken(name: string): string {
  return name.replaceAll("_", " ").trim() || name;
}

/** What the story calls a room or an object. */
export function called({ names }: Scene, name: string): string {
  return (Object.hasOwn(names, name) && names[name]) || spoken(name);
}

export function wordsOf(line: string): string[] {
  return line.match(/\S+/g) ?? [];
}

export function sameWord(a: string | undefined, b: string): boolean {
  return a?.toLowerCase() === b.toLowerCase();
}
