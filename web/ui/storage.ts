/** Browser storage that falls back on memory, since a school's browser may refuse it or be full. It then fires "refused". */
export class Store extends EventTarget {
  private readonly unsaved = new Map<string, string>();
  private prefix = "playproof.";

  constructor(private readonly storage: () => Storage) {
    super();
  }

  /** From now on, sees only what was stored under the same scope. */
  keepApart(scope: string): void {
    this.prefix = `playproof.apart.${JSON.stringify(scope)}.`;
  }

  get(key: string): string | null {
    return this.unsaved.get(key) ?? this.attempt((storage) => storage.getItem(this.prefix + key), null);
  }

  /** Gives false if the value will last only as long as the page. */
  set(key: string, value: string): boolean {
    this.hold(key, value);
    const kept = this.attempt((storage) => {
      storage.setItem(this.prefix + key, value);
      return this.unsaved.delete(key);
    }, false);
    if (!kept) this.dispatchEvent(new Event("refused"));
    return kept;
  }

  /** Sets a value for as long as the page is open, and leaves the stored one as it is. */
  hold(key: string, value: string): void {
    this.unsaved.set(key, value);
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    this.attempt((storage) => storage.removeItem(this.prefix + key), undefined);
  }

  /** The rest of each key that starts with the prefix. */
  keysUnder(prefix: string): string[] {
    const unsaved = [...this.unsaved.keys()].map((key) => this.prefix + key);
    const start = this.prefix + prefix;
    const keys = new Set([...this.attempt(Object.keys, []), ...unsaved]);
    return [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  }

  /** False if something will be gone when the page closes. */
  get keepsAll(): boolean {
    return this.unsaved.size === 0;
  }

  private attempt<Value>(use: (storage: Storage) => Value, otherwise: Value): Value {
    try {
      return use(this.storage());
    } catch {
      return otherwise;
    }
  }
}

export const lasting = new Store(() => localStorage);
export const untilClosed = new Store(() => sessionStorage);
