import { fileOf, type Library } from "../catalog/library";
import { call, toBase64 } from "../engine/engine";
import type { Bundle } from "../engine/types.gen";
import { download } from "../ui/dom";
import { messageOf } from "../ui/words";
import type { Draft } from "./draft";
import { putRevision, type Saver } from "./saving";

/** A solution in base64, with its level's number in the text that it was won in. */
interface Kept {
  solution: string;
  text: string;
  number: number;
}

/** The author's own solutions of the levels in the file that is being edited. */
export class OwnSolutions {
  /** Those that were downloaded, the latest first. They count until the editor is left. */
  private readonly downloaded: Kept[] = [];

  constructor(
    private readonly library: Library,
    private readonly game: string,
    private readonly saver: Saver,
    private readonly draft: Draft,
  ) {}

  /** Gives what makes a bundle of any level of the draft, with the solution that it had under its former number. */
  bundler(file: Bundle): (number?: number) => Bundle {
    const { game } = this;
    const { text: after } = this.draft;
    const { onDisk } = this.saver;
    const numbersIn = (before: string) => call("formerNumbers", { game, before, after });
    const downloaded = this.downloaded.map((kept) => ({ ...kept, numbers: numbersIn(kept.text) }));
    const savedNumbers = onDisk === undefined ? [] : numbersIn(call("text", onDisk));
    const pathOf = (number: number) => call("solutionPath", { path: file.path, files: {}, number });
    const others = Object.entries(file.files).filter(([path]) => !path.endsWith(".solution"));
    return (number) => {
      const own = number || 1;
      const formerIn = (numbers: number[]) => numbers[own - 1] ?? own;
      const former = formerIn(savedNumbers);
      // Only a file of many levels numbers its solutions.
      const numbered = (n: number) => pathOf(savedNumbers.length > 0 || number ? n : 0);
      const solution =
        downloaded.find((kept) => kept.number === formerIn(kept.numbers))?.solution ??
        (former > 0 ? this.library.catalog.files[numbered(former)] : undefined);
      const files = Object.fromEntries(solution === undefined ? others : [...others, [numbered(own), solution]]);
      return { ...file, number, files, text: after };
    };
  }

  /** What the button that saves one of the bundle's level says. */
  label(bundle: Bundle): string {
    if (call("withSolution", { bundle, solution: "" }))
      return this.goesToDisk ? "Save the level, and this as my solution" : "Keep as my solution";
    if (!this.goesToDisk) return "Download as my solution";
    return this.draft.changed ? "Save the level, and this as my solution" : "Save as my solution";
  }

  private get goesToDisk(): boolean {
    return this.saver.writesToDisk && this.saver.place !== undefined;
  }

  /** Saves a win of the bundle's level, and says how that went. */
  async save(bundle: Bundle, win: string): Promise<string> {
    const withWin = call("withSolution", { bundle, solution: win });
    if (withWin) return await this.keepInFile(withWin);
    const [path, text] = [call("solutionPath", bundle), `${win.trimEnd()}\n`];
    const name = path.replace(/^.*\//, "");
    if (!this.goesToDisk) {
      download(name, text);
      const solution = await toBase64(new Blob([text]));
      this.downloaded.unshift({ solution, text: bundle.text ?? "", number: bundle.number || 1 });
      return `Downloaded ${name}. Keep it beside the level, under the level's name with ".solution" added.`;
    }
    try {
      await this.write(bundle, path, text);
      return `Saved ${name}.`;
    } catch (failure) {
      return `Not saved. ${messageOf(failure)}`;
    }
  }

  /** The solution stands above its level, and so moves with it. */
  private async keepInFile(text: string): Promise<string> {
    const { draft, saver } = this;
    const written = "Your solution is now in the text, above the level.";
    draft.replace(text);
    if (!this.goesToDisk) return written;
    if (draft.changed) await saver.save();
    return `${written} ${draft.changed ? "The file could not be saved." : "The file is saved."}`;
  }

  private async write({ number }: Bundle, path: string, text: string): Promise<void> {
    const { library, saver, draft } = this;
    // The win may be of the draft alone, and would fail the check of the level on disk.
    if (draft.changed) await saver.save();
    const { place } = saver;
    if (draft.changed || !place) throw new Error("the level itself could not be saved");
    const level = fileOf(place.entry) + (number ? `#${number}` : "");
    const revision = { campaign: place.campaign.id, path: level, text, base: library.catalog.files[path] };
    const { conflict } = await putRevision(library, { ...revision, isSolution: true });
    if (conflict) throw new Error("the solution on disk has just changed. Save again to replace it");
  }
}
