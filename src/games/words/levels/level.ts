import { type Rating, ratingIn } from '../../../core/difficulty.ts';
import type { Bilingual } from '../../../core/language.ts';
import { ratings } from '../ratings.ts';

export interface Level extends Rating {
  /** Permanent: records name their level by it. */
  readonly slug: string;
  readonly name: Bilingual;
  /** One gentle sentence towards the level's idea, shown on request. */
  readonly nudge: Bilingual;
  /** Strict level text, on one line. */
  readonly puzzle: string;
  /** The shortest solution known, one letter a move. */
  readonly solution: string;
  readonly par: number;
  /** Whether the solver has proved that nothing beats the par. `test/prove-word-levels.ts` repeats the proof. */
  readonly isOptimal: boolean;
}

export interface Chapter {
  readonly slug: string;
  readonly name: Bilingual;
  readonly levels: readonly Level[];
}

/**
 * A level from its grid as a chapter writes it: a row a line, with the columns lined up. A new one gets its stars from
 * `npx tsx scripts/rate-levels.ts words`.
 */
export function level({
  grid,
  ...rest
}: Omit<Level, 'puzzle' | 'par' | keyof Rating> & { readonly grid: string }): Level {
  const rows = grid.trim().split('\n');
  return {
    ...rest,
    ...ratingIn(ratings, rest.slug),
    puzzle: rows.map((row) => row.trim().replace(/ +/g, ' ')).join('/'),
    par: rest.solution.length,
  };
}
