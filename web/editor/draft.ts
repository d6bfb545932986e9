import { readDraft, removeDraft, type StoredDraft, writeDraft } from "../storage/drafts";

/** Keystrokes closer together than this are undone as one. */
const typingPause = 800;

/** A level's text in the editor, with undo. Until it is saved the browser keeps it, and every tab shows the same. */
export class Draft {
  private current: StoredDraft;
  private readonly past: string[] = [];
  private future: string[] = [];
  private lastTyped = 0;
  private readonly listeners: (() => void)[] = [];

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

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  replace(text: string): void {
    if (text === this.text) return;
    this.past.push(this.text);
    this.future = [];
    this.lastTyped = 0;
    this.update({ text });
  }

  type(text: string): void {
    if (Date.now() - this.lastTyped < typingPause) this.update({ text });
    else this.replace(text);
    this.lastTyped = Date.now();
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** Takes another version of the file as the one that the draft is a change of. */
  rebase(base: string | null, baseText: string): void {
    this.update({ base, baseText });
  }

  /** Goes back to the file as it was loaded, in a way that can be undone. */
  discard(): void {
    this.replace(this.current.baseText);
  }

  private followOtherTabs(): void {
    const stored = readDraft(this.name);
    if (!stored || stored.text === this.text) return;
    this.past.push(this.text);
    this.current = stored;
    for (const listener of this.listeners) listener();
  }

  private travel(from: string[], to: string[]): void {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.text);
    this.lastTyped = 0;
    this.update({ text });
  }

  private update(change: Partial<StoredDraft>): void {
    this.current = { ...this.current, ...change };
    if (this.changed) writeDraft(this.name, this.current);
    else removeDraft(this.name);
    for (const listener of this.listeners) listener();
  }
}
