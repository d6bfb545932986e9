// What a teacher has prepared and collected, kept in this browser. It is too much for localStorage.
import { showNotice } from "../shell/failures";

const storeName = "shelf";

function settled<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

let database: Promise<IDBDatabase> | undefined;

async function store(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  if (!database) {
    const opening = indexedDB.open("playproof.teachers", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(storeName);
    database = settled(opening);
  }
  return (await database).transaction(storeName, mode).objectStore(storeName);
}

/** Stands in where the browser refuses storage. */
const inMemory = new Map<string, unknown>();
let warned = false;

// Every local file shares one storage, and a pupil's page must not find the teacher's.
const keyOf = (name: string) => [location.pathname, name];

export async function fromShelf<Value>(name: string): Promise<Value | undefined> {
  if (inMemory.has(name)) return inMemory.get(name) as Value;
  return store("readonly")
    .then((shelf) => settled<Value>(shelf.get(keyOf(name))))
    .catch(() => undefined);
}

/** With no value it removes what is there. */
export async function shelve(name: string, value?: unknown): Promise<void> {
  inMemory.set(name, value);
  try {
    const shelf = await store("readwrite");
    if (value === undefined) shelf.delete(keyOf(name));
    else shelf.put(value, keyOf(name));
    // Otherwise a reload in the next moment would undo it.
    shelf.transaction.commit();
    await new Promise((resolve, reject) => {
      shelf.transaction.oncomplete = resolve;
      shelf.transaction.onabort = reject;
    });
    if (inMemory.get(name) === value) inMemory.delete(name);
  } catch {
    if (!warned) showNotice("This browser cannot keep your work or your marks, so a reload will clear them.");
    warned = true;
  }
}

export async function clearShelf(): Promise<void> {
  inMemory.clear();
  const all = IDBKeyRange.bound([location.pathname], [location.pathname, []]);
  await store("readwrite")
    .then((shelf) => settled(shelf.delete(all)))
    .catch(() => undefined);
}
