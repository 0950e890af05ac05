/** What makes a puzzle hard, as its solver sees it. */
export interface Traits {
  /** Of the shortest solution known. */
  readonly length: number;
  /** How few of the lines that a player might try are short, in bits. Each game counts them in its own way. */
  readonly narrowness: number;
  /** The share of that solution's moves that look like a step back. */
  readonly setbacks: number;
}

/** A puzzle with the shortest solution known, where that is too dear to find again. */
export interface Measurable {
  readonly puzzle: string;
  readonly solution?: string;
}

/**
 * A game's one scale. A difficulty is ten times the binary logarithm of the moves that a short-sighted player takes, so
 * ten points more is twice the work. `npm run bench -- ladders` fits the weights, and checks them.
 */
export interface Scale {
  /** One for each of `termsOf`. */
  readonly weights: readonly [length: number, narrowness: number, setbacks: number, base: number];
  /** The least difficulty of two, three, four and five stars. */
  readonly stars: readonly [number, number, number, number];
  measure(level: Measurable): Traits;
}

export interface Rating {
  readonly difficulty: number;
  /** From 1 to 5. */
  readonly stars: number;
}

/** By slug. `scripts/rate-levels.ts` writes them. */
export type Ratings = Readonly<Record<string, readonly [difficulty: number, stars: number]>>;

/** A level that is not rated yet has no stars. */
export function ratingIn(ratings: Ratings, slug: string): Rating {
  const [difficulty, stars] = ratings[slug] ?? [0, 0];
  return { difficulty, stars };
}

export const easiestFirst = <Level extends Rating & { readonly par: number }>(levels: readonly Level[]): Level[] =>
  levels.toSorted((one, other) => one.difficulty - other.difficulty || one.par - other.par);

export const termsOf = ({ length, narrowness, setbacks }: Traits): number[] => [
  Math.log2(length),
  narrowness,
  setbacks,
  1,
];

export function rate({ weights, stars }: Scale, traits: Traits): Rating {
  const points = termsOf(traits).reduce((sum, term, index) => sum + term * weights[index], 0);
  const difficulty = Math.max(0, Math.round(points));
  return { difficulty, stars: 1 + stars.filter((least) => difficulty >= least).length };
}

/**
 * `looks` is how far the goal looks at the start and after each move. A move looks like a step back if it leaves the
 * goal looking further off than it has before.
 */
export function setbacksIn(looks: readonly number[]): number {
  return looks.filter((far, moves) => far > Math.min(...looks.slice(0, moves))).length / (looks.length - 1);
}
