import type { Entry } from '../../input/entry.ts';
import { MAX_INPUT_BYTES } from '../../input/limits.ts';

interface ReadInput {
  readonly content: string | Uint8Array;
  readonly entries: Entry[];
}

/** Reads a paste or a file as the command line does. The reader loads only now. */
export async function readInput(game: string, input: string | File): Promise<ReadInput> {
  const { readPuzzles } = await import('../../input/read-puzzles.ts');
  // One byte past the limit is enough for the reader to refuse it.
  const content =
    typeof input === 'string' ? input : new Uint8Array(await input.slice(0, MAX_INPUT_BYTES + 1).arrayBuffer());
  return { content, entries: await readPuzzles(game, content) };
}
