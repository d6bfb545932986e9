/** "1 gem", "3 gems". */
export function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** Makes one of the engine's messages a sentence. */
export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}

export function messageOf(failure: unknown): string {
  return sentence(failure instanceof Error ? failure.message : String(failure));
}

/** "5 minutes ago", of a time in milliseconds since 1970. */
export function ago(time: number): string {
  const minutes = Math.floor((Date.now() - time) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${count(minutes, "minute")} ago`;
  if (minutes < 24 * 60) return `${count(Math.floor(minutes / 60), "hour")} ago`;
  return minutes < 365 * 24 * 60 ? `${count(Math.floor(minutes / (24 * 60)), "day")} ago` : "some time ago";
}
