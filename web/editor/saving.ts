import { type Library, type Place, placeAddress } from "../catalog/library";
import { call } from "../engine/engine";
import type { Campaign, Catalog } from "../engine/types.gen";
import type { Messages } from "../play/messages";
import { askForText, button } from "../ui/controls";
import { download } from "../ui/dom";
import { messageOf, sentence, t } from "../ui/words";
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

/** As `workspace.Conflict`. */
interface Conflict {
  difference: string;
  onDisk: string | null;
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
  async save(over?: Conflict): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    const path = this.subject.path || (await this.askForName());
    try {
      if (path) await this.store(path, over);
    } catch (failure) {
      this.messages.show(
        `Not saved. ${messageOf(failure)}`,
        button("Download it", () => this.download(path)),
      );
    }
    this.busy = false;
  }

  private async store(path: string, over?: Conflict): Promise<void> {
    if (this.writesToDisk && this.folder?.name !== "") return this.write(path, over);
    this.download(path);
    this.messages.show(`Downloaded. Open it with "playproof play", or export it for others to play.`);
  }

  private download(path: string): void {
    download(fileName(path), this.draft.text);
  }

  private async askForName(): Promise<string> {
    const endings = this.library.about(this.subject.game)?.endings ?? [];
    const label = this.folder?.name ? `File name, in ${this.folder.name}` : t("File name");
    const name = (await askForText(t("Name the new level"), label, t("Save"))).replace(/\s*[\\/]\s*/g, "/");
    return !name || endings.some((ending) => name.toLowerCase().endsWith(ending)) ? name : name + endings[0];
  }

  private async write(path: string, over?: Conflict): Promise<void> {
    const { text } = this.draft;
    const replaced = over ? { base: over.onDisk, overrules: true } : { base: this.draft.base };
    const where = this.folder ? { folder: this.folder.name } : { campaign: this.subject.campaign?.id, ...replaced };
    const { conflict, notes } = await putRevision(this.library, { ...where, path, text });
    if (conflict) {
      this.resolveConflict(path, conflict);
      return;
    }
    this.draft.saved(this.onDisk ?? null, text);
    this.messages.show([t("Saved."), ...(notes ?? [])].join(" "));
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

  private resolveConflict(path: string, conflict: Conflict): void {
    const { difference, onDisk } = conflict;
    showConflict(difference, {
      download: () => this.download(path),
      takeTheirs: () => this.draft.take(onDisk, call("text", onDisk ?? "")),
      saveOver: () => void this.save(conflict),
    });
  }
}

interface Answer {
  catalog: Catalog;
  conflict?: Conflict;
  /** What was done to other files. */
  notes: string[] | null;
}

/** Sends a `workspace.Revision`, and takes the catalog that comes back. */
export async function putRevision(library: Library, revision: object): Promise<Answer> {
  const response = await fetch("level", { method: "PUT", body: JSON.stringify(revision) }).catch(() => {
    throw new Error(`"playproof play" is no longer running`);
  });
  if (!response.ok && response.status !== 409) throw new Error(sentence((await response.text()).trim()));
  const answer: Answer = await response.json();
  library.replace(answer.catalog);
  return answer;
}

/** Without its folders, or the number of a level in it. */
function fileName(path: string): string {
  return path.replace(/^.*\/|#\d+$/g, "");
}
