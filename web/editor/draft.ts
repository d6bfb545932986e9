import { readDraft, removeDraft, type StoredDraft, writeDraft } from "../storage/drafts";

/** Keystrokes closer together than this are undone as one. */
const typingPause = 800;

/** A text, with the version of the file that it is a change of. Saving it over any other version asks first. */
type Version = Pick<StoredDraft, "text" | "base">;

/** A level's text in the editor, with undo. Until it is saved the browser keeps it, and every tab shows the same. */
export class Draft {
  private current: StoredDraft;
  private readonly past: Version[] = [];
  private future: Version[] = [];
  private lastTyped = 0;
  private readonly listeners: ((byUndo: boolean) => void)[] = [];

  /** `base` is the file's bytes as loaded, in base64, and null for a new level. */
  constructor(
    private readonly name: string,
    base: string | null,
    baseText: string,
    signal: AbortSignal,
  ) {
    this.current = readDraft(name) ?? { text: baseText, base, baseText };
    addEventListener("storage", () => this.followOtherTabs(), { signal });
  }

  get text(): string {
    return this.current.text;
  }

  get base(): string | null {
    return this.current.base;
  }

  get changed(): boolean {
    return this.current.text !== this.current.baseText;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** The listener is told whether the change is an undo or a redo. */
  onChange(listener: (byUndo: boolean) => void): void {
    this.listeners.push(listener);
  }

  replace(text: string): void {
    if (text !== this.text) this.step({ text });
  }

  /** A paste, or the deletion of a selection, is a step of its own. */
  type(text: string): void {
    const isKeystroke = Math.abs(text.length - this.text.length) <= 1;
    if (isKeystroke && Date.now() - this.lastTyped < typingPause) this.update({ text });
    else this.replace(text);
    if (isKeystroke) this.lastTyped = Date.now();
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** Notes that the file now holds a text of this draft's, so that the steps which led to it may be saved over it. */
  saved(base: string | null, baseText: string): void {
    for (const version of [...this.past, ...this.future]) if (version.base === this.base) version.base = base;
    this.update({ base, baseText });
  }

  /** Takes someone else's version of the file, in a way that can be undone. */
  take(base: string | null, text: string): void {
    this.step({ text, base, baseText: text });
  }

  /** Goes back to the file as it was loaded, in a way that can be undone. */
  discard(): void {
    this.replace(this.current.baseText);
  }

  private get version(): Version {
    return { text: this.text, base: this.base };
  }

  private followOtherTabs(): void {
    const stored = readDraft(this.name);
    if (!stored || stored.text === this.text) return;
    this.past.push(this.version);
    this.current = stored;
    for (const listener of this.listeners) listener(false);
  }

  private step(change: Partial<StoredDraft>): void {
    this.past.push(this.version);
    this.future = [];
    this.lastTyped = 0;
    this.update(change);
  }

  private travel(from: Version[], to: Version[]): void {
    const version = from.pop();
    if (!version) return;
    to.push(this.version);
    this.lastTyped = 0;
    this.update(version, true);
  }

  private update(change: Partial<StoredDraft>, byUndo = false): void {
    this.current = { ...this.current, ...change };
    if (this.changed) writeDraft(this.name, this.current);
    else removeDraft(this.name);
    for (const listener of this.listeners) listener(byUndo);
  }
}
