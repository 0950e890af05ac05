import * as v from 'valibot';
import type { GenerateRequest } from '../core/game.ts';

export const ONLINE_GAMES = ['blocks', 'klotski', 'slide', 'words'] as const;
export type OnlineGame = (typeof ONLINE_GAMES)[number];

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export const FIRST_TO = [1, 2, 3, 5] as const;
export const RACE_MINUTES = [2, 5, 10, 15] as const;
/** Keeps small what one room's moves can cost the others in time and memory. */
export const MAX_PUZZLE_LENGTH = 1500;

export const settingsSchema = v.strictObject({
  game: v.picklist(ONLINE_GAMES),
  /** Falling Blocks: modern rules with garbage, or classic rules for score. */
  mode: v.picklist(['versus', 'duel']),
  /** A race: the host's puzzle, or empty for a fresh one of `level` in each round. */
  puzzle: v.pipe(v.string(), v.maxLength(MAX_PUZZLE_LENGTH)),
  level: v.picklist(LEVELS),
  minutes: v.picklist(RACE_MINUTES),
  firstTo: v.picklist(FIRST_TO),
  /** Whether newcomers are turned away. */
  locked: v.boolean(),
});
export type RoomSettings = v.InferOutput<typeof settingsSchema>;

export const defaultSettings = (game: OnlineGame): RoomSettings => ({
  ...{ game, mode: 'versus', puzzle: '', level: 'medium' },
  ...{ minutes: 5, firstTo: game === 'blocks' ? 2 : 1, locked: false },
});

export const isRace = ({ game }: { readonly game: OnlineGame }): boolean => game !== 'blocks';

export const seatsIn = (settings: RoomSettings): number => (isRace(settings) ? 40 : 2);

type RaceRequest = Omit<GenerateRequest, 'seed'> & Required<Pick<GenerateRequest, 'par'>>;

const par = (min: number, max: number): RaceRequest => ({ par: { min, max } });
const square = (side: number, range: RaceRequest): RaceRequest => ({ ...range, size: { width: side, height: side } });

const RACES: Readonly<Record<string, Readonly<Record<RoomSettings['level'], RaceRequest>>>> = {
  klotski: { easy: par(8, 14), medium: par(18, 30), hard: par(40, 60) },
  slide: { easy: square(3, par(10, 14)), medium: square(3, par(20, 24)), hard: square(4, par(30, 36)) },
  words: { easy: par(12, 16), medium: par(17, 24), hard: par(25, 36) },
};

/** What a race's generator is asked for. A handicap cuts the par to two thirds at most of the lowest full one. */
export function raceRequest({ game, level }: RoomSettings, handicap: boolean): RaceRequest {
  const full = RACES[game][level];
  const { min } = full.par;
  return handicap ? { ...full, ...par(Math.ceil(min / 2), Math.floor((2 * min) / 3)) } : full;
}
