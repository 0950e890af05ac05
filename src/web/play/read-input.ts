import type { Batch, InputFile } from '../../input/entry.ts';
import { puzzleInFragment } from '../share/links.ts';
import { chosenFiles } from './input-files.ts';

/** The form of link that a large puzzle is shared as, which only the app can unpack. */
const PACKED_LINK = /^https?:\/\/[^#\s]*(#v\d\S*)$/;

/** Reads a paste or files as the command line does. The reader loads only now. */
export async function readInput(game: string, input: string | File | readonly InputFile[]): Promise<Batch> {
  const { forShowing, readFiles, readText } = await import('../../input/read-files.ts');
  if (typeof input !== 'string')
    return forShowing(await readFiles(game, input instanceof File ? chosenFiles([input]) : input));
  const fragment = PACKED_LINK.exec(input.trim())?.[1];
  const linked = fragment ? puzzleInFragment(fragment) : undefined;
  const batch = await readText(game, linked?.puzzle ?? input);
  return { ...batch, entries: batch.entries.map((entry) => ({ ...entry, title: linked?.title ?? entry.title })) };
}
