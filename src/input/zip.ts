import { type UnzipFileInfo, unzipSync } from 'fflate';
import { Problem } from '../core/problem.ts';
import { MEGABYTE } from '../core/solver.ts';
import type { InputFile } from './entry.ts';
import { MAX_BATCH_MEGABYTES, MAX_FILES, MAX_INPUT_BYTES, MAX_INPUT_MEGABYTES, MAX_ZIP_MEGABYTES } from './limits.ts';
import { isHidden } from './paths.ts';
import { problems } from './problems.ts';

/** Deflate adds a few bytes to what it cannot shrink. A file that is packed any larger has not told its true size. */
const GROWTH = { factor: 1.2, bytes: 64 };

/** Old Windows programs write backslashes. */
const pathOf = (name: string): string => name.replaceAll('\\', '/');

function unpack(bytes: Uint8Array, filter: (file: UnzipFileInfo) => boolean): Record<string, Uint8Array> {
  try {
    return unzipSync(bytes, { filter });
  } catch (error) {
    throw error instanceof Problem ? error : problems.badZip();
  }
}

/**
 * The files in a zip. Only those that are `wanted` are unpacked, and the rest read as empty. Their sizes are checked
 * first, and none is given more room than it declares.
 */
export async function unzip(zip: InputFile, wanted: (path: string) => boolean): Promise<InputFile[]> {
  const bytes = await zip.read(MAX_ZIP_MEGABYTES * MEGABYTE);
  if (bytes.length > MAX_ZIP_MEGABYTES * MEGABYTE) throw problems.tooLarge({ megabytes: MAX_ZIP_MEGABYTES });
  const isRead = (name: string): boolean => wanted(pathOf(name)) && !isHidden(pathOf(name));
  const names: string[] = [];
  let [total, packed] = [0, 0];
  unpack(bytes, ({ name, size, originalSize, compression }) => {
    if (names.push(name) > MAX_FILES) throw problems.tooManyFiles({ max: MAX_FILES });
    if (!isRead(name)) return false;
    total += originalSize;
    // Whatever the files declare, this bounds the work of inflating them.
    packed += compression ? size : 0;
    if (total > MAX_BATCH_MEGABYTES * MEGABYTE) throw problems.tooLarge({ megabytes: MAX_BATCH_MEGABYTES });
    if (Math.max(originalSize, packed) > MAX_INPUT_BYTES) throw problems.tooLarge({ megabytes: MAX_INPUT_MEGABYTES });
    if (size > GROWTH.factor * originalSize + GROWTH.bytes) throw problems.badZip();
    return false;
  });
  const contents = unpack(bytes, ({ name }) => isRead(name));
  return [...new Set(names)]
    .filter((name) => !isHidden(pathOf(name)))
    .map((name) => ({ path: `${zip.path}/${pathOf(name)}`, read: async () => contents[name] ?? new Uint8Array() }));
}
