import type { InputFile } from '../../input/entry.ts';
import { MAX_FILES } from '../../input/limits.ts';
import { isHidden } from '../../input/paths.ts';

const inputFile = (path: string, open: () => Promise<File>): InputFile => ({
  path,
  read: async (limit) => new Uint8Array(await (await open()).slice(0, limit + 1).arrayBuffer()),
});

export function chosenFiles(files: readonly File[]): InputFile[] {
  const all = files.map((file) => inputFile(file.webkitRelativePath || file.name, async () => file));
  const shown = all.filter(({ path }) => !isHidden(path));
  return shown.length > 0 ? shown : all;
}

/** A folder gives its entries a hundred at a time. */
async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  while (entries.length <= MAX_FILES) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) break;
    entries.push(...more);
  }
  return entries.filter(({ name }) => !isHidden(name));
}

/** The files of a drop, with those in its folders. Call it during the event. It stops just past the limit on files. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<InputFile[]> {
  const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return chosenFiles(Array.from(files));
  const found: InputFile[] = [];
  for (const entry of entries) {
    if (found.length > MAX_FILES) break;
    const open = (): Promise<File> =>
      new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    if (entry.isDirectory) entries.push(...(await entriesIn(entry as FileSystemDirectoryEntry)));
    else found.push(inputFile(entry.fullPath.slice(1), open));
  }
  return found;
}
