import { type Rating, ratingIn } from '../../core/difficulty.ts';
import type { Bilingual } from '../../core/language.ts';
import { levelFinder } from '../../core/level-finder.ts';
import { ROWS } from './level-rows.ts';
import { parseMoves } from './notation.ts';
import { ratings } from './ratings.ts';

/** A level of Number Slide. */
export interface Level extends Rating {
  /** Permanent: records name their level by it. */
  readonly slug: string;
  readonly name: Bilingual;
  readonly puzzle: string;
  /** The board is this many tiles each way. */
  readonly side: number;
  /** The shortest that the solver found. */
  readonly solution: string;
  /** What earns gold. */
  readonly par: number;
  /**
   * Whether the par is the fewest moves. No child finds those beyond ten or so, so a longer level's is a target: what a
   * tidy solve by the lessons' method takes, and a fifth more, rounded up to a five.
   */
  readonly isOptimal: boolean;
  /** The slug of the lesson that helps. */
  readonly lesson: string;
}

/** In the order of climbing. */
export const levels: readonly Level[] = ROWS.map(([slug, puzzle, solution, par, lesson], index) => ({
  ...ratingIn(ratings, slug),
  slug,
  name: { en: `Level ${index + 1}`, zh: `第 ${index + 1} 关` },
  puzzle,
  side: puzzle.split('/').length,
  solution,
  par,
  isOptimal: par === parseMoves(solution).length,
  lesson,
}));

export const findLevel = levelFinder(levels);
