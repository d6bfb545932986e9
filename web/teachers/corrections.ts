// Levels that a teacher drops a second time take the place of the first.
import { entriesOf, only } from "../catalog/catalog";
import { fileOf } from "../catalog/library";
import type { Campaign, Catalog, Entry } from "../engine/types.gen";

/** As `gather` names the campaign of files that came in no folder. */
const looseFiles = "my-levels";

/** The campaign that a file belongs in: the one of its folder or, for a loose file, the only one that has its name. */
function homeOf(campaigns: Campaign[], folder: string, file: string): Campaign | undefined {
  const holders = campaigns.filter(({ levels }) => levels.some((entry) => fileOf(entry) === file));
  if (folder === looseFiles && holders.length === 1) return holders[0];
  return campaigns.find(({ id }) => id === folder);
}

/** Puts dropped levels among those added before. It gives the catalogs as they now are, and the levels that were replaced. */
export function withDropped(before: Catalog[], dropped: Catalog): { added: Catalog[]; replaced: Entry[] } {
  const added = structuredClone(before);
  const campaigns = added.flatMap((catalog) => catalog.campaigns);
  const [replaced, housed]: [Entry[], Entry[]] = [[], []];
  for (const { id, hints, levels } of dropped.campaigns) {
    // A file with errors corrects nothing.
    const valid = levels.filter(({ hash }) => hash);
    for (const file of new Set(valid.map(fileOf))) {
      const home = homeOf(campaigns, id, file);
      if (!home) continue;
      const isOfFile = (entry: Entry) => fileOf(entry) === file;
      const place = home.levels.findIndex(isOfFile);
      replaced.push(...home.levels.filter(isOfFile));
      housed.push(...valid.filter(isOfFile));
      home.levels = home.levels.filter((entry) => !isOfFile(entry));
      home.levels.splice(place < 0 ? home.levels.length : place, 0, ...valid.filter(isOfFile));
      home.hints &&= hints;
    }
  }
  const rest = only(dropped, (entry) => entry.hash !== "" && !housed.includes(entry));
  const withFiles = added.map((each) => only({ ...each, files: { ...each.files, ...dropped.files } }, () => true));
  return { added: [...withFiles, rest].filter((each) => entriesOf(each).length > 0), replaced };
}
