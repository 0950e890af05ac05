import { puzzleKey } from '../core/homes.ts';
import { parseJson } from '../core/json.ts';
import { MAX_TITLE_LENGTH, type Pack, packFrom, readPack } from '../core/pack.ts';
import { claimsToBePack } from '../core/pack-format.ts';
import { attempt, Problem } from '../core/problem.ts';
import { formatLevel, parseLevel, parseRepeats } from '../games/words/notation.ts';
import { words } from '../games/words/rules.ts';
import type { Batch, Puzzle } from './entry.ts';
import { nameIn, withoutEnding } from './paths.ts';

/** A title or a solution that stood beside the level, as in a table, becomes its header. `n/a` is no solution. */
export function levelText({ puzzle, title, moves = '' }: Puzzle): string {
  const scene = parseLevel(puzzle);
  const solution = attempt(() => parseRepeats(moves)) instanceof Problem ? undefined : moves;
  return formatLevel({ ...scene, headers: { ...scene.headers, title, solution } });
}

/** The unchecked pack that was read, if it was a pack's file. */
export function packIn({ text = '' }: Batch): unknown {
  const json = attempt(() => parseJson(text));
  return claimsToBePack(words.id, json) ? json : undefined;
}

/** Not through the middle of a character. */
const shortened = (name = ''): string =>
  name
    .slice(0, MAX_TITLE_LENGTH)
    .replace(/\p{Cs}$/u, '')
    .trim();

/**
 * A pack's file as it is. Any other set of levels is named by itself, or else after its file or folder. A levelpack
 * is known again by its name and author, so that a later release of it updates the earlier.
 */
export function packOf(batch: Batch, untitled: string): Pack {
  const json = packIn(batch);
  if (json) return readPack(words, json);
  const { levelpack, name } = batch;
  const puzzles = batch.entries.filter((entry) => 'puzzle' in entry);
  const ownTitle = levelpack && (levelpack.title ?? (puzzles.length === 1 ? puzzles[0].title : undefined));
  return packFrom(words, {
    id: levelpack?.title && puzzleKey(`${levelpack.title}\n${levelpack.author}`),
    title: shortened(ownTitle ?? name) || untitled,
    author: shortened(levelpack?.author),
    levels: puzzles.map((entry) => ({
      id: levelpack && entry.file && puzzleKey(withoutEnding(nameIn(entry.file)).toLowerCase()),
      puzzle: levelText(entry),
    })),
  });
}
