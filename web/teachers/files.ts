// Files and folders that a teacher drops or chooses, and files that they are given.
import { fromBase64, toBase64 } from "../engine/engine";
import type { Item } from "../engine/types.gen";
import { mostProgressBytes } from "../shell/players";
import { fileButton, type Look } from "../ui/controls";
import { download, set } from "../ui/dom";

export interface Given {
  /** From the folder that was dropped or chosen, if there was one. */
  path: string;
  file: File;
}

/** As `archive.MaxBytes`. One byte more is enough for the engine to refuse a file by name. */
const mostZipBytes = 128 * 2 ** 20 + 1;

export async function read({ path, file }: Given): Promise<Item> {
  const most = /\.zip$/i.test(path) ? mostZipBytes : mostProgressBytes;
  return { name: path, data: await toBase64(file.slice(0, most)).catch(() => "") };
}

export function downloadItem({ name, data }: Item): void {
  download(name, fromBase64(data));
}

export function chooser(label: string, chosen: (given: Given[]) => void, look: Look, folder = false): HTMLElement {
  const named = (file: File) => ({ path: file.webkitRelativePath || file.name, file });
  const control = fileButton(label, (files) => chosen(files.map(named)), look);
  control.querySelector("input")?.toggleAttribute("webkitdirectory", folder);
  return control;
}

async function filesIn(entry: FileSystemEntry): Promise<Given[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const given: Given[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return given.sort((a, b) => a.path.localeCompare(b.path));
    given.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
}

async function filesOf(item: DataTransferItem): Promise<Given[]> {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (!entry?.isDirectory) return file ? [{ path: file.name, file }] : [];
  return filesIn(entry).catch(() => {
    throw new Error(`this browser would not read the dropped folder ${entry.name}: press "Choose a folder" instead`);
  });
}

/**
 * The whole window takes a drop, since a miss would make the browser open the file. An element that is marked
 * `data-own-drops` takes those that land on it, and no others.
 */
export function acceptDrops(target: HTMLElement, signal: AbortSignal, dropped: (given: Given[]) => void): void {
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    const listener = async (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const owner = event.target instanceof Element ? event.target.closest("[data-own-drops]") : null;
      const isOurs = owner ? owner === target : !target.hasAttribute("data-own-drops");
      set(target, { "data-over": isOurs && type === "dragover" });
      if (isOurs && type === "drop") dropped((await Promise.all([...event.dataTransfer.items].map(filesOf))).flat());
    };
    addEventListener(type, listener, { signal });
  }
}
