import { fileOf, type Library } from "../catalog/library";
import { call, toBase64 } from "../engine/engine";
import type { Bundle } from "../engine/types.gen";
import { download } from "../ui/dom";
import { messageOf } from "../ui/words";
import type { Draft } from "./draft";
import { putRevision, type Saver } from "./saving";

/** The author's own solutions of the levels in the file that is being edited. */
export class OwnSolutions {
  /** Those that were downloaded, by path and in base64. They count until the editor is left. */
  private readonly downloaded: Bundle["files"] = {};

  constructor(
    private readonly library: Library,
    private readonly saver: Saver,
    private readonly draft: Draft,
  ) {}

  /** The bundle with its level's solution, which the bundle of another level of the same file lacks. */
  addTo(bundle: Bundle): Bundle {
    const path = call("solutionPath", bundle);
    const solution = this.downloaded[path] ?? this.library.catalog.files[path];
    return solution === undefined ? bundle : { ...bundle, files: { ...bundle.files, [path]: solution } };
  }

  /** What the button that saves one says. */
  get label(): string {
    if (!this.goesToDisk) return "Download as my solution";
    return this.draft.changed ? "Save the level, and this as my solution" : "Save as my solution";
  }

  private get goesToDisk(): boolean {
    return this.saver.writesToDisk && this.saver.place !== undefined;
  }

  /** Saves a win of the bundle's level, and says how that went. */
  async save(bundle: Bundle, win: string): Promise<string> {
    const [path, text] = [call("solutionPath", bundle), `${win.trimEnd()}\n`];
    const name = path.replace(/^.*\//, "");
    if (!this.goesToDisk) {
      download(name, text);
      this.downloaded[path] = await toBase64(new Blob([text]));
      return `Downloaded ${name}. Keep it beside the level, under the level's name with ".solution" added.`;
    }
    try {
      await this.write(bundle, path, text);
      return `Saved ${name}.`;
    } catch (failure) {
      return `Not saved. ${messageOf(failure)}`;
    }
  }

  private async write({ number }: Bundle, path: string, text: string): Promise<void> {
    const { library, saver, draft } = this;
    // The win may be of the draft alone, and would fail the check of the level on disk.
    if (draft.changed) await saver.save();
    const { place } = saver;
    if (draft.changed || !place) throw new Error("the level itself could not be saved");
    const level = fileOf(place.entry) + (number ? `#${number}` : "");
    const revision = { campaign: place.campaign.id, path: level, text, base: library.catalog.files[path] };
    const conflict = await putRevision(library, { ...revision, isSolution: true });
    if (conflict) throw new Error("the solution on disk has just changed. Save again to replace it");
  }
}
