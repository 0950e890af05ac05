import type { GenerateRequest } from '../core/game.ts';

export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
type Level = (typeof LEVELS)[number];
type Size = NonNullable<GenerateRequest['size']>;
type Range = readonly [least: number, most: number];

/** The boards that a race of one game can be dealt. */
interface RaceDeals {
  /** Of a width and of a height alike. */
  readonly sides: Range;
  /** The size where the host chooses none. Without it, the generator chooses. */
  usualSize?(level: Level): Size;
  /** The par of each level in turn. A level that has none is a full shuffle. */
  pars(size: Size | undefined): readonly Range[];
}

/** Ranges that follow one another, each from its own `starts`. The last start only ends the range before it. */
const steps = (...starts: number[]): Range[] => starts.slice(1).map((next, at) => [starts[at], next - 1]);

const TRADITIONAL_CELLS = 20;

/** By game. A puzzle that is listed here is raced online. */
export const RACE_DEALS: Readonly<Record<string, RaceDeals | undefined>> = {
  klotski: {
    sides: [4, 6],
    pars(size) {
      const cells = size ? size.width * size.height : TRADITIONAL_CELLS;
      if (cells < TRADITIONAL_CELLS) return steps(8, 14, 22, 30, 41);
      // On a roomier board, a long solution is rare and takes too long to prove.
      if (cells > TRADITIONAL_CELLS) return steps(6, 9, 12, 15, 31);
      return [
        [8, 14],
        [18, 30],
        [40, 60],
        [65, 90],
      ];
    },
  },
  slide: {
    sides: [3, 10],
    usualSize: (level) => (level === 'easy' || level === 'medium' ? { width: 3, height: 3 } : { width: 4, height: 4 }),
    pars({ width, height } = { width: 3, height: 3 }) {
      const longer = width + height - 6;
      const range = (least: number, span: number, slope: number): Range => [
        least + slope * longer,
        least + slope * longer + span,
      ];
      const [easy, medium] = [range(10, 4, 1), range(20, 4, 2)];
      // A shuffled 3×3 takes 22 moves on average, and none takes more than 31.
      return longer === 0 ? [easy, medium, ...steps(25, 28, 32)] : [easy, medium, range(24, 6, 3)];
    },
  },
  words: { sides: [7, 16], pars: () => steps(12, 17, 25, 37, 49) },
};

export interface RaceWish {
  readonly game: string;
  readonly level: Level;
  readonly size: Size | null;
}

/** The widths, which are also the heights, that a game's races may have. */
export function sidesOf(game: string): number[] {
  const [least, most] = RACE_DEALS[game]?.sides ?? [1, 0];
  return Array.from({ length: most - least + 1 }, (_, index) => least + index);
}

/** What a race's generator is asked for. A handicap cuts the par to two thirds at most of the lowest full one. */
export function raceRequest(wish: RaceWish, handicap: boolean): Omit<GenerateRequest, 'seed'> {
  const deals = RACE_DEALS[wish.game];
  if (!deals) return {};
  const size = wish.size ?? deals.usualSize?.(wish.level);
  const pars = deals.pars(size);
  const full: Range | undefined = pars[LEVELS.indexOf(wish.level)];
  if (!handicap) return { size, par: full && { min: full[0], max: full[1] } };
  const [least] = full ?? pars[pars.length - 1];
  return { size, par: { min: Math.ceil(least / 2), max: Math.floor((2 * least) / 3) } };
}
