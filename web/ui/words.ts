// All that a pupil reads is worded here, from a code, which is its English text, and named arguments.

import type { Wording } from "../engine/types.gen";
import type { Child } from "./dom";

export type Values = Record<string, string | number>;

export const english: Wording = { tag: "en", phrases: {}, forms: [] };

let wording = english;
let rightToLeft = false;
let numbers = new Intl.NumberFormat("en");

export function currentWording(): Wording {
  return wording;
}

export function useWording(chosen: Wording): void {
  wording = chosen;
  rightToLeft = /^(Arab|Hebr|Thaa|Syrc|Nkoo|Adlm|Rohg)$/.test(new Intl.Locale(chosen.tag).maximize().script ?? "");
  // Boards and programs are written in these digits, so the words about them are too.
  numbers = new Intl.NumberFormat(chosen.tag, { numberingSystem: "latn", maximumFractionDigits: 2 });
}

export const isRightToLeft = () => rightToLeft;

export const hasTranslation = (id: string) => Boolean(translations(id)[0]);

function translations(id: string): string[] {
  return (Object.hasOwn(wording.phrases, id) && wording.phrases[id]) || [];
}

function template(id: string): string {
  return translations(id)[0] || id.replace(/^[a-z ]+\|/, "");
}

function filled(text: string, values: Values): string {
  return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = Object.hasOwn(values, name) ? values[name] : undefined;
    if (typeof value === "number") return numbers.format(value);
    // Names and code keep their own direction inside a sentence that is read from the right.
    return rightToLeft && value ? `\u2068${value}\u2069` : (value ?? placeholder);
  });
}

/** A phrase in the pupil's language: `t("Level {number}", { number })`. */
export function t(id: string, values: Values = {}): string {
  return filled(template(id), values);
}

/** A phrase that depends on a number, which its text calls {n}: `tn("{n} gem", "{n} gems", 3)`. */
export function tn(one: string, many: string, n: number, values: Values = {}): string {
  // The engine lists the forms of counts below 200. A larger one goes as that from 100 to 199 which ends alike.
  const whole = Math.floor(Math.abs(n));
  const form = wording.forms[whole < 200 ? whole : 100 + (whole % 100)] ?? 0;
  return filled(translations(one)[form] || (n === 1 ? one : many), { n, ...values });
}

/** A phrase with elements in it: `tx("Press {key} to run.", { key: html("kbd", {}, "R") })`. */
export function tx(id: string, children: Record<string, Child>): Child[] {
  return template(id)
    .split(/\{(\w+)\}/)
    .map((part, i) => (i % 2 ? children[part] : part));
}

/** Lists a phrase for translators where it is not yet worded, as in a table. Pass it to `t` when it is shown. */
export function msgid(id: string): string {
  return id;
}

/** "a, b and c", or "a, b or c". */
export function listOf(items: string[], type: "conjunction" | "disjunction" = "conjunction"): string {
  return new Intl.ListFormat(wording.tag === "en" ? "en-GB" : wording.tag, { type }).format(items);
}

/** A solution's cost in its game's unit: "3 symbols". */
export function costText(cost: number, unit = "move"): string {
  if (unit === "symbol") return tn("{n} symbol", "{n} symbols", cost);
  if (unit === "statement") return tn("{n} statement", "{n} statements", cost);
  if (unit === "turn") return tn("{n} turn", "{n} turns", cost);
  if (unit === "jump") return tn("{n} jump", "{n} jumps", cost);
  if (unit === "command") return tn("{n} command", "{n} commands", cost);
  if (unit === "line") return tn("{n} line", "{n} lines", cost);
  return unit === "move" ? tn("{n} move", "{n} moves", cost) : count(cost, unit);
}

const directions: Record<string, string> = {
  right: msgid("towards|right"),
  down: msgid("towards|down"),
  left: msgid("towards|left"),
  up: msgid("towards|up"),
};

/** The way that something points or goes, from the engine's word for it. */
export function directionName(direction: string): string {
  return t(directions[direction] ?? direction);
}

/** "1 gem", "3 gems", for the screens of authors and teachers, which are in English. */
export function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** Makes one of the engine's messages a sentence. */
export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/\p{Sentence_Terminal}$/u.test(text) ? "" : ".");
}

export function messageOf(failure: unknown): string {
  return sentence(failure instanceof Error ? failure.message : String(failure));
}

/** "5 minutes ago", of a time in milliseconds since 1970. */
export function ago(time: number): string {
  const minutes = Math.floor((Date.now() - time) / 60_000);
  const relative = new Intl.RelativeTimeFormat(`${wording.tag}-u-nu-latn`);
  if (minutes < 1) return t("just now");
  if (minutes < 60) return relative.format(-minutes, "minute");
  if (minutes < 24 * 60) return relative.format(-Math.floor(minutes / 60), "hour");
  return minutes < 365 * 24 * 60 ? relative.format(-Math.floor(minutes / (24 * 60)), "day") : t("some time ago");
}
