import type { Bilingual } from '../../core/language.ts';
import { levelFinder } from '../../core/level-finder.ts';

/** A level of Number Slide. */
export interface Level {
  /** Permanent: records name their level by it. */
  readonly slug: string;
  readonly name: Bilingual;
  readonly puzzle: string;
  /** The board is this many tiles each way. */
  readonly side: number;
  /** What earns gold. */
  readonly par: number;
  /** Whether nothing beats the par. Otherwise it is what the way that the lessons teach takes. */
  readonly isOptimal: boolean;
  readonly difficulty: number;
  /** From 1 to 5. */
  readonly stars: number;
  /** The slug of the lesson that helps. */
  readonly lesson: string;
}

type Row = readonly [slug: string, puzzle: string, par: number, isOptimal: boolean, difficulty: number, lesson: string];

const ROWS: readonly Row[] = [
  ['3x3-1', '1 2 3/0 4 6/7 5 8', 3, true, 9, '3x3'],
  ['3x3-2', '0 2 3/1 4 6/7 5 8', 4, true, 12, '3x3'],
  ['3x3-3', '1 2 3/7 4 5/8 0 6', 5, true, 15, '3x3'],
  ['3x3-4', '1 2 3/8 0 5/4 7 6', 6, true, 18, '3x3'],
  ['3x3-5', '4 1 3/7 2 5/8 0 6', 7, true, 21, '3x3'],
  ['3x3-6', '2 4 0/1 6 3/7 5 8', 8, true, 24, '3x3'],
  ['3x3-7', '1 2 3/4 5 8/0 6 7', 10, true, 30, '3x3'],
  ['3x3-8', '0 4 3/8 1 5/2 7 6', 12, true, 36, '3x3'],
  ['3x3-9', '0 8 3/2 4 5/7 1 6', 14, true, 42, '3x3'],
  ['3x3-10', '2 8 3/4 6 1/0 7 5', 16, true, 48, '3x3'],
  ['3x3-11', '2 1 4/7 0 3/6 5 8', 18, true, 54, '3x3'],
  ['3x3-12', '3 5 6/7 0 1/2 8 4', 20, true, 60, '3x3'],
  ['4x4-1', '1 2 8 3/5 0 6 4/9 10 7 11/13 14 15 12', 8, true, 32, '4x4'],
  ['4x4-2', '1 6 2 4/5 10 3 7/13 9 11 8/14 0 15 12', 10, true, 40, '4x4'],
  ['4x4-3', '1 2 3 4/5 10 6 8/0 9 14 7/13 15 12 11', 12, true, 48, '4x4'],
  ['4x4-4', '9 1 3 4/2 5 6 8/10 14 7 12/13 0 11 15', 14, true, 56, '4x4'],
  ['4x4-5', '2 3 0 4/7 6 10 8/1 5 9 11/13 14 15 12', 16, true, 64, '4x4'],
  ['4x4-6', '1 2 3 4/5 8 10 12/13 9 6 11/14 0 15 7', 18, true, 72, '4x4'],
  ['5x5-1', '1 2 3 4 5/6 7 8 9 10/11 12 14 15 19/16 17 13 0 23/21 22 24 18 20', 12, true, 60, '5x5'],
  ['5x5-2', '1 2 3 4 5/6 7 8 14 9/11 12 23 13 10/16 17 24 18 15/21 22 0 20 19', 14, true, 70, '5x5'],
  ['5x5-3', '2 8 13 3 5/1 7 12 4 10/6 11 0 9 14/16 17 18 19 15/21 22 23 24 20', 16, true, 80, '5x5'],
  ['5x5-4', '1 7 2 5 10/6 9 4 0 15/11 12 8 3 14/16 17 13 18 19/21 22 23 24 20', 18, true, 90, '5x5'],
  ['5x5-5', '1 2 3 4 5/6 7 13 8 9/0 12 18 15 10/11 23 14 24 19/16 21 17 22 20', 20, true, 100, '5x5'],
  ['5x5-6', '1 2 4 10 9/6 7 3 5 15/11 12 8 18 0/16 23 14 13 20/21 17 22 19 24', 22, true, 110, '5x5'],
];

export const levels: readonly Level[] = ROWS.map(([slug, puzzle, par, isOptimal, difficulty, lesson], index) => ({
  slug,
  name: { en: `Level ${index + 1}`, zh: `第 ${index + 1} 关` },
  puzzle,
  side: puzzle.split('/').length,
  par,
  isOptimal,
  difficulty,
  stars: Math.min(5, Math.ceil(difficulty / 24)),
  lesson,
}));

export const findLevel = levelFinder(levels);
