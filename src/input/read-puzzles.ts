import { attempt, Problem } from '../core/problem.ts';
import { decodeText } from './decode.ts';
import type { Entry } from './entry.ts';
import { problems } from './problems.ts';

/** Reads a file or a paste of one-line puzzles. */
export async function readPuzzles(_game: string, input: Uint8Array | string): Promise<Entry[]> {
  const text = attempt(() => decodeText(input));
  if (text instanceof Problem) return [{ line: 1, problem: text }];
  const entries = text.split('\n').flatMap((line, index) => {
    const [puzzle, moves] = line.split('\t');
    return line.trim() ? [{ line: index + 1, puzzle, moves }] : [];
  });
  return entries.length > 0 ? entries : [{ line: 1, problem: problems.empty() }];
}
