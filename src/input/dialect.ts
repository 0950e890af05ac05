import { startPuzzle } from '../core/game.ts';
import type { Problem } from '../core/problem.ts';
import { findGame } from '../games/index.ts';
import type { Puzzle } from './entry.ts';

/** The ways in which people write one game's puzzles. Finding the puzzles in a file is the same for every game. */
export interface Dialect {
  readonly game: string;
  /** Reads one puzzle, or throws a `Problem`. */
  read(text: string): Puzzle;
  /** Whether a line is meant as a row of a grid, even with a slip in it. A row is never taken for a title. */
  isRow(line: string): boolean;
  /** Whether a line is a `key: value` that belongs to the grid below it. */
  isHeader?(line: string): boolean;
  /** Whether a row is a puzzle by itself, for a game in which being readable does not show that. */
  isWhole?(row: string): boolean;
  /** Reads another program's JSON, if this is it. */
  readJson?(data: object): (Puzzle | Problem)[] | undefined;
}

const DIALECTS: Readonly<Record<string, () => Promise<{ dialect: Dialect }>>> = {
  klotski: () => import('./dialects/klotski.ts'),
  slide: () => import('./dialects/slide.ts'),
  words: () => import('./dialects/words.ts'),
};

/** A game without a dialect of its own is read in its strict form. */
export async function loadDialect(game: string): Promise<Dialect> {
  if (Object.hasOwn(DIALECTS, game)) return (await DIALECTS[game]()).dialect;
  const rules = await findGame(game).rules();
  return {
    game,
    read: (text) => ({ puzzle: rules.kind === 'puzzle' ? rules.position(startPuzzle(rules, text)) : text }),
    isRow: () => true,
  };
}
