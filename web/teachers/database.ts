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

async function objectStore(mode: IDBTransactionMode): Promise<IDBObjectStore> {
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
/** A site that was used at /week now moves to /week/. */
const formerPath = () => location.pathname.replace(/\/$/, "");

export async function loadStored<Value>(name: string): Promise<Value | undefined> {
  if (inMemory.has(name)) return inMemory.get(name) as Value;
  const read = (key: string[]) =>
    objectStore("readonly")
      .then((records) => settled<Value | undefined>(records.get(key)))
      .catch(() => undefined);
  return (await read(keyOf(name))) ?? read([formerPath(), name]);
}

/** With no value it removes what is there. */
export async function store(name: string, value?: unknown): Promise<void> {
  inMemory.set(name, value);
  try {
    const records = await objectStore("readwrite");
    records.delete([formerPath(), name]);
    if (value === undefined) records.delete(keyOf(name));
    else records.put(value, keyOf(name));
    // Otherwise a reload in the next moment would undo it.
    records.transaction.commit();
    await new Promise((resolve, reject) => {
      records.transaction.oncomplete = resolve;
      records.transaction.onabort = reject;
    });
    if (inMemory.get(name) === value) inMemory.delete(name);
  } catch {
    if (!warned) showNotice("This browser cannot keep your work or your marks, so a reload will clear them.");
    warned = true;
  }
}

export async function clearStored(): Promise<void> {
  inMemory.clear();
  const all = (path: string) => IDBKeyRange.bound([path], [path, []]);
  await objectStore("readwrite")
    .then((records) => Promise.all([location.pathname, formerPath()].map((path) => settled(records.delete(all(path))))))
    .catch(() => undefined);
}
