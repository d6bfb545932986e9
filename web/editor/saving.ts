import { type Library, type Place, placeAddress } from "../catalog/library";
import { call } from "../engine/engine";
import type { Campaign, Catalog } from "../engine/types.gen";
import type { Messages } from "../play/messages";
import { askForText, button } from "../ui/controls";
import { download } from "../ui/dom";
import { messageOf, sentence } from "../ui/words";
import { showConflict } from "./conflict";
import type { Draft } from "./draft";
import type { FolderChoice } from "./folders";

/** What is being edited. */
export interface Subject {
  game: string;
  /** The campaign that it is in, or was begun from. */
  campaign?: Campaign;
  /** Its path in the campaign, or "" for a new level. */
  path: string;
}

/** Saves a draft through the server or, where there is none, as a download. */
export class Saver {
  private busy = false;

  /** Only a new level has a choice of folder. */
  constructor(
    private readonly library: Library,
    private readonly subject: Subject,
    private readonly draft: Draft,
    private readonly messages: Messages,
    private readonly folder?: FolderChoice,
  ) {}

  get writesToDisk(): boolean {
    return this.library.catalog.authoring;
  }

  /** The level as the page last heard of it. */
  get place(): Place | undefined {
    const { campaign, path } = this.subject;
    const find = (name: string) => this.library.place([campaign?.id ?? "", name]);
    // The level may have been taken out of a file of many.
    return find(path) ?? find(path.replace(/#\d+$/, ""));
  }

  /** Its file, in base64. */
  get onDisk(): string | undefined {
    return this.library.catalog.files[this.place?.entry.files[0] ?? ""];
  }

  /** Does nothing while a save is under way, whose own change it would take for someone else's. */
  async save(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    const path = this.subject.path || (await this.askForName());
    try {
      if (path) await this.store(path);
    } catch (failure) {
      this.messages.show(
        `Not saved. ${messageOf(failure)}`,
        button("Download it", () => this.download(path)),
      );
    }
    this.busy = false;
  }

  private async store(path: string): Promise<void> {
    if (this.writesToDisk && this.folder?.name !== "") return this.write(path);
    this.download(path);
    this.messages.show(`Downloaded. Open it with "playproof play", or export it for others to play.`);
  }

  private download(path: string): void {
    download(fileName(path), this.draft.text);
  }

  private async askForName(): Promise<string> {
    const endings = this.library.about(this.subject.game)?.endings ?? [];
    const label = this.folder?.name ? `File name, in ${this.folder.name}` : "File name";
    const name = (await askForText("Name the new level", label, "Save")).replace(/\s*[\\/]\s*/g, "/");
    return !name || endings.some((ending) => name.toLowerCase().endsWith(ending)) ? name : name + endings[0];
  }

  private async write(path: string): Promise<void> {
    const { text, base } = this.draft;
    const where = this.folder ? { folder: this.folder.name } : { campaign: this.subject.campaign?.id, base };
    const conflict = await putRevision(this.library, { ...where, path, text });
    if (conflict) {
      this.resolveConflict(path, conflict.difference);
      return;
    }
    this.draft.rebase(this.onDisk ?? null, text);
    this.messages.show("Saved.");
    const saved = this.folder && this.findSaved(path, text);
    if (saved) location.replace(placeAddress("edit", saved));
  }

  /** A name with a folder in it may have begun a campaign. */
  private findSaved(path: string, text: string): Place | undefined {
    const { places, catalog } = this.library;
    const alike = places.filter(({ entry }) => {
      const file = catalog.files[entry.files[0] ?? ""];
      return fileName(entry.path) === fileName(path) && file !== undefined && call("text", file) === text;
    });
    const wholePath = `/${this.folder?.name}/${path}`;
    return alike.find(({ entry }) => wholePath.endsWith(`/${entry.files[0]}`)) ?? alike[0];
  }

  private resolveConflict(path: string, difference: string): void {
    const { draft } = this;
    const base = this.onDisk ?? null;
    const theirs = base === null ? "" : call("text", base);
    showConflict(difference, {
      download: () => this.download(path),
      takeTheirs() {
        draft.rebase(base, theirs);
        draft.replace(theirs);
      },
      saveOver: () => {
        draft.rebase(base, theirs);
        void this.save();
      },
    });
  }
}

/** Sends a `workspace.Revision`, and takes the catalog that comes back. Gives the conflict, if there is one. */
export async function putRevision(library: Library, revision: object): Promise<{ difference: string } | undefined> {
  const response = await fetch("level", { method: "PUT", body: JSON.stringify(revision) }).catch(() => {
    throw new Error(`"playproof play" is no longer running`);
  });
  const conflict = response.status === 409;
  if (!response.ok && !conflict) throw new Error(sentence((await response.text()).trim()));
  const { catalog, difference }: { catalog: Catalog; difference: string } = await response.json();
  library.replace(catalog);
  return conflict ? { difference } : undefined;
}

/** Without its folders, or the number of a level in it. */
function fileName(path: string): string {
  return path.replace(/^.*\/|#\d+$/g, "");
}
