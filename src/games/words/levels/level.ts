import { type Rating, ratingIn } from '../../../core/difficulty.ts';
import type { Bilingual } from '../../../core/language.ts';
import type { EarlierLayout } from '../../../core/layouts.ts';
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
  /** Its idea, as rules without any one of which it cannot be won. `test/word-ideas.slow.test.ts` proves that. */
  readonly needs?: readonly string[];
  /** The boards that it was released with, if it has been redrawn since. Players' medals on them stand. */
  readonly earlier?: readonly (EarlierLayout & { readonly solution: string })[];
}

export interface Chapter {
  readonly slug: string;
  readonly name: Bilingual;
  readonly levels: readonly Level[];
}

interface Written extends Omit<Level, 'puzzle' | 'par' | 'earlier' | keyof Rating> {
  readonly grid: string;
  readonly earlier?: readonly { readonly key: string; readonly solution: string }[];
}

/**
 * A level from its grid as a chapter writes it: any headers, then a row a line, with the columns lined up. A new one
 * gets its stars from `npx tsx scripts/rate-levels.ts words`.
 */
export function level({ grid, earlier, ...rest }: Written): Level {
  const rows = grid.trim().split('\n');
  return {
    ...rest,
    ...ratingIn(ratings, rest.slug),
    puzzle: rows.map((row) => row.trim().replace(/ +/g, ' ')).join('/'),
    par: rest.solution.length,
    earlier: earlier?.map((layout) => ({ ...layout, par: layout.solution.length })),
  };
}
