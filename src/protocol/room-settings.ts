import * as v from 'valibot';
import type { PuzzleRules, VersusMode, VersusRules } from '../core/game.ts';
import { findGame, games } from '../games/index.ts';
import { LEVELS, RACE_DEALS, sidesOf } from './race-deals.ts';

const VERSUS_GAMES = games.filter(({ versus }) => versus);
const ENTRIES = [...VERSUS_GAMES, ...games.filter(({ id }) => RACE_DEALS[id])];
const MODES = VERSUS_GAMES.flatMap(({ versus }) => versus?.modes ?? []);

export const ONLINE_GAMES = ENTRIES.map(({ id }) => id);

/** The rules of every game that is played online, by its id. */
export type Rulebook = Readonly<Record<string, PuzzleRules | VersusRules>>;

export const loadRulebook = async (): Promise<Rulebook> =>
  Object.fromEntries(await Promise.all(ENTRIES.map(async (game) => [game.id, await (game.versus ?? game).rules()])));

export const FIRST_TO = [1, 2, 3, 5] as const;
export const RACE_MINUTES = [2, 5, 10, 15, 30] as const;
/** A large class. */
export const MAX_RACERS = 60;
/** Keeps small what one room's moves can cost the others in time and memory. */
export const MAX_PUZZLE_LENGTH = 1500;

export const settingsSchema = v.strictObject({
  game: v.picklist(ONLINE_GAMES),
  /** One on one: which of the game's modes. */
  mode: v.picklist(MODES.map(({ id }) => id)),
  /** One on one: options of the game that both play by. */
  houseRules: v.optional(v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])), {}),
  /** A race: the host's puzzle, or empty for a fresh one of `level` in each round. */
  puzzle: v.pipe(v.string(), v.maxLength(MAX_PUZZLE_LENGTH)),
  level: v.picklist(LEVELS),
  /** Of a fresh puzzle. Without one, the size suits the level. */
  size: v.optional(v.nullable(v.strictObject({ width: v.number(), height: v.number() })), null),
  minutes: v.picklist(RACE_MINUTES),
  firstTo: v.picklist(FIRST_TO),
  /** Whether newcomers are turned away. */
  locked: v.boolean(),
});
export type RoomSettings = v.InferOutput<typeof settingsSchema>;

export const isRace = ({ game }: { readonly game: string }): boolean => !findGame(game).versus;

export const modesOf = (game: string): readonly VersusMode[] => findGame(game).versus?.modes ?? [];

/** A game's first mode stands in for one that it lacks. A race has none, and takes any. */
export const modeOf = (game: string, mode?: unknown): VersusMode =>
  modesOf(game).find(({ id }) => id === mode) ?? modesOf(game)[0] ?? MODES[0];

export const defaultSettings = (game: string): RoomSettings => ({
  game,
  mode: modeOf(game).id,
  houseRules: {},
  puzzle: '',
  level: 'medium',
  size: null,
  minutes: 5,
  firstTo: isRace({ game }) ? 1 : 2,
  locked: false,
});

export const seatsIn = (settings: RoomSettings): number => (isRace(settings) ? MAX_RACERS : 2);

/** Whether the game deals boards of the size that is asked for. */
export const hasDealtSize = ({ game, size }: RoomSettings): boolean =>
  !size || [size.width, size.height].every((side) => sidesOf(game).includes(side));
