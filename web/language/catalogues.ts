// The languages on offer: those that come with the page, those of the work, and those dropped on this browser.
import packed from "shipped-languages";
import { call, toBase64, unzip } from "../engine/engine";
import type { Catalog, Wording } from "../engine/types.gen";
import { lasting } from "../ui/storage";
import { english } from "../ui/words";

let shipped: { wordings: Wording[]; template: string } = { wordings: [], template: "" };
let ofTheWork: () => Wording[] = () => [];

/** `catalog` gives the page's own levels as they are now. */
export async function openCatalogues(catalog: () => Catalog): Promise<void> {
  ofTheWork = () => catalog().languages ?? [];
  shipped = JSON.parse(new TextDecoder().decode(await unzip(packed)));
}

export const template = () => shipped.template;

const keyOf = (tag: string) => `catalogue.${tag}`;

export function droppedCatalogues(): Wording[] {
  return lasting.keysUnder(keyOf("")).flatMap((tag) => JSON.parse(lasting.get(keyOf(tag)) ?? "[]"));
}

/** As `gettext.MaxBytes`. One byte more is enough for the engine to refuse a file. */
const mostCatalogueBytes = 2 ** 20 + 1;

/** Keeps a .po file in this browser, and gives its language. */
export async function addCatalogue(file: File): Promise<string> {
  const wording = call("readCatalogue", { name: file.name, data: await toBase64(file.slice(0, mostCatalogueBytes)) });
  lasting.set(keyOf(wording.tag), JSON.stringify(wording));
  return wording.tag;
}

export function removeCatalogue(tag: string): void {
  lasting.remove(keyOf(tag));
}

/** One wording for each tag. A later catalogue corrects an earlier one, phrase by phrase. */
function merged(wordings: Wording[]): Wording[] {
  const byTag = new Map<string, Wording>();
  for (const wording of wordings) {
    const earlier = byTag.get(wording.tag) ?? byTag.get(languageOf(wording.tag));
    byTag.set(wording.tag, { ...wording, phrases: { ...earlier?.phrases, ...wording.phrases } });
  }
  return [...byTag.values()];
}

/** "pt" of "pt-BR". */
export const languageOf = (tag: string) => tag.toLowerCase().replace(/-.*/, "");

export function allWordings(): Wording[] {
  return merged([english, ...shipped.wordings, ...ofTheWork(), ...droppedCatalogues()]);
}

/** Levels to hand out, with every catalogue that pupils' pages would otherwise lack. */
export function withCatalogues(levels: Catalog): Catalog {
  return { ...levels, languages: merged([...ofTheWork(), ...(levels.languages ?? []), ...droppedCatalogues()]) };
}
