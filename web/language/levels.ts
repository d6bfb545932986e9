// Titles and briefs, which come from level files and not from the page's source.

import type { Translations } from "../engine/types.gen";
import { currentWording, hasTranslation, t } from "../ui/words";
import { languageOf } from "./catalogues";
import { bestMatch, preferredTags } from "./choice";

/** Some text, and the language that it is in. */
export interface Prose {
  text: string;
  tag: string;
}

/** A level's or a campaign's title in the pupil's language, if there is one. */
export function titleOf({ title, translations }: { title: string; translations?: Translations }): string {
  return authorsOwn(translations?.titles)?.text ?? catalogued(title) ?? generatedTitle(title) ?? title;
}

export function briefOf(level: { brief: string; translations?: Translations }): string {
  return briefing(level).text;
}

export function briefing({ brief, translations }: { brief: string; translations?: Translations }): Prose {
  const { tag } = currentWording();
  const own = authorsOwn(translations?.briefs);
  const text = catalogued(brief) ?? bySentence(brief.split(/(?<=[.!?]) /));
  if (own || text) return own ?? { text: text ?? brief, tag };
  // Nothing says which language an author wrote in. The school's own is the likeliest.
  const [first] = Object.entries(translations?.briefs ?? {}).find(([, each]) => each === brief) ?? [];
  return { text: brief, tag: first ?? (tag === "en" ? tag : navigator.language) };
}

/** An author may give a language that the page has no catalogue for, so the browser's languages count too. */
function authorsOwn(byLanguage: Record<string, string> = {}): Prose | undefined {
  const texts = Object.entries(byLanguage).flatMap(([tag, text]) => (text ? { tag, text } : []));
  const wanted = preferredTags();
  const onScreen = wanted.findIndex((tag) => languageOf(tag) === languageOf(currentWording().tag));
  return bestMatch([...wanted.slice(0, onScreen < 0 ? undefined : onScreen), currentWording().tag], texts);
}

function catalogued(text: string): string | undefined {
  return hasTranslation(text) ? t(text) : undefined;
}

/** The translation of the title that a file or folder is named after, as "01 round the corner" is. */
export function titleOfName(name: string): string {
  const letters = (text: string) => text.toLowerCase().replace(/[^a-z]/g, "");
  const [, number = "", words = ""] = /^(\d* ?)(.*)$/.exec(name) ?? [];
  const id = Object.keys(currentWording().phrases).find(
    (each) => /^[A-Z]/.test(each) && letters(each) === letters(words),
  );
  return id ? number + t(id) : name;
}

/** "Misty cove", or "Misty cove 2" once the names have run out. */
function generatedTitle(title: string): string | undefined {
  const [, mood, place = "", number = ""] = /^(\w+) (\w+)( \d+)?$/.exec(title) ?? [];
  const [pattern, noun] = [`level name|${mood} {place}`, `place|${place.toLowerCase()}`];
  return hasTranslation(pattern) && hasTranslation(noun) ? t(pattern, { place: t(noun) }) + number : undefined;
}

/** No generator writes a longer brief. */
const mostSentences = 6;

/** A generated brief is a few phrases in a row, with numbers for their arguments. All of it is translated, or none. */
function bySentence(sentences: string[]): string | undefined {
  if (sentences.length > mostSentences) return undefined;
  for (let length = sentences.length; length > 0; length--) {
    const first = withNumbers(sentences.slice(0, length).join(" "));
    if (first && length === sentences.length) return first;
    const rest = first && bySentence(sentences.slice(length));
    if (rest) return `${first} ${rest}`;
  }
  return undefined;
}

function withNumbers(text: string): string | undefined {
  const numbers = text.match(/\d+/g);
  if (!numbers || hasTranslation(text)) return catalogued(text);
  const shape = text.replace(/\d+/g, "{}");
  const id = Object.keys(currentWording().phrases).find((each) => each.replace(/\{\w+\}/g, "{}") === shape);
  const names = [...(id ?? "").matchAll(/\{(\w+)\}/g)];
  return id && t(id, Object.fromEntries(names.map(([, name], i) => [name, numbers[i] ?? ""])));
}
