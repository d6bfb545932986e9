// Catalogs as values: parts of them, and several as one.
import type { Bundle, Campaign, Catalog, DealtLevel, Entry } from "../engine/types.gen";

export function entriesOf({ campaigns }: Catalog): Entry[] {
  return campaigns.flatMap(({ levels }) => levels);
}

export function placesOf(campaigns: Campaign[]): DealtLevel[] {
  return campaigns.flatMap(({ id, levels }) => levels.map(({ path, hash }) => ({ campaign: id, path, hash })));
}

function filesOf({ files }: Catalog, entries: Entry[]): Catalog["files"] {
  const needed = new Set(entries.flatMap((entry) => entry.files));
  return Object.fromEntries(Object.entries(files).filter(([path]) => needed.has(path)));
}

export function bundleOf(catalog: Catalog, entry: Entry): Bundle {
  return { path: entry.files[0] ?? "", number: entry.number, files: filesOf(catalog, [entry]) };
}

/** The wanted levels, with the files that they need. */
export function only(catalog: Catalog, wanted: (entry: Entry) => boolean): Catalog {
  const campaigns = catalog.campaigns
    .map((campaign) => ({ ...campaign, levels: campaign.levels.filter(wanted) }))
    .filter(({ levels }) => levels.length > 0);
  return { ...catalog, campaigns, files: filesOf(catalog, entriesOf({ ...catalog, campaigns })) };
}

/** The first catalog with the others' campaigns after its own. The engine gives their files folders of their own. */
export function joined(first: Catalog, ...others: Catalog[]): Catalog {
  const campaigns = [...first.campaigns];
  for (const campaign of others.flatMap((other) => other.campaigns)) {
    let id = campaign.id;
    for (let copy = 2; campaigns.some((each) => each.id === id); copy++) id = `${campaign.id}~${copy}`;
    campaigns.push({ ...campaign, id });
  }
  return { ...first, campaigns, files: Object.assign({}, first.files, ...others.map(({ files }) => files)) };
}
