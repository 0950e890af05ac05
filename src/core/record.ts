import type { Options, Rules, Setup } from './game.ts';
import { type Log, type LogEntry, PAUSE, startsWith } from './log.ts';

export const RECORD_FORMAT = 1;

/** Where a play came from. */
export type Origin =
  | { readonly kind: 'level'; readonly slug: string }
  | { readonly kind: 'daily'; readonly id: string }
  /** Dealt at random. `again` marks a second go at the deal, whose player has seen it before. */
  | { readonly kind: 'dealt'; readonly again?: true }
  /** Typed, pasted, drawn or opened from a link. */
  | { readonly kind: 'custom'; readonly title?: string }
  /** From another program's save, in which `steps` were already made. */
  | { readonly kind: 'import'; readonly steps: number }
  /** Continues a copy of the play with the id `from`, whose replay was taken over. */
  | { readonly kind: 'branch'; readonly from: string };

/** The moves made in another program, which count towards the length on show. */
export const importedSteps = (origin: Origin): number => (origin.kind === 'import' ? origin.steps : 0);

/** The options of an author's test of a draft. Whatever its puzzle, it is no play of a level. */
export const TEST_PLAY: Options = { test: true };
export const isTestPlay = ({ options }: Pick<Setup, 'options'>): boolean => options.test === true;
export const isSecondGo = (origin: Origin): boolean => origin.kind === 'dealt' && origin.again === true;

/** Whether the puzzle was new to its player, so that the result compares with those of other deals. */
export const isFreshDeal = (origin: Origin): boolean => origin.kind === 'dealt' && !origin.again;

export const customOrigin = (title?: string): Origin => (title ? { kind: 'custom', title } : { kind: 'custom' });
export const titleOfOrigin = (origin: Origin): string | undefined =>
  origin.kind === 'custom' ? origin.title : undefined;

/** The origin of another play of the same puzzle, from its first position. */
export const originAgain = (origin: Origin): Origin =>
  origin.kind === 'dealt' ? { kind: 'dealt', again: true } : origin;

/** One play: the save, the replay, the share link and the leaderboard entry. States and scores are derived from it. */
export interface PlayRecord extends Setup {
  readonly format: typeof RECORD_FORMAT;
  /** 128 random bits, in hex. */
  readonly id: string;
  readonly game: string;
  readonly origin: Origin;
  /** Milliseconds since 1970 by the player's device. Shown, never trusted. */
  readonly startedAt: number;
  /** When its log last grew, likewise. It puts a player's plays in order. */
  readonly playedAt?: number;
  /** When its player last chose it over the other ways that it went. */
  readonly chosenAt?: number;
  /** What dealt it, where neither its origin nor its options say: `endless=5-15`, `ranked=slide-4x4`. */
  readonly home?: string;
  /** The id of the play whose save it was loaded from. */
  readonly loadedFrom?: string;
  /** One for each player. */
  readonly logs: readonly Log[];
}

export type Stamp = Pick<PlayRecord, 'id' | 'startedAt'>;

/** What a caller chooses about a new play. */
export interface Deal {
  readonly puzzle: string;
  readonly origin: Origin;
  readonly options?: Options;
  readonly players?: number;
  /** Set by a server that will know the play by it. */
  readonly id?: string;
}

export function createRecord(
  rules: Pick<Rules, 'id' | 'version' | 'versionOf'>,
  { puzzle, origin, options = {}, players = 1 }: Deal,
  stamp: Stamp,
): PlayRecord {
  const logs = Array.from({ length: players }, () => []);
  const version = rules.versionOf?.(puzzle) ?? rules.version;
  return { format: RECORD_FORMAT, ...stamp, game: rules.id, rules: version, puzzle, options, origin, logs };
}

/** A new play with the same puzzle, origin and moves. */
export function copyOf({ playedAt, chosenAt, home, loadedFrom, ...record }: PlayRecord, stamp: Stamp): PlayRecord {
  return { ...record, ...stamp };
}

export function withEntry(record: PlayRecord, entry: LogEntry, player = 0): PlayRecord {
  return { ...record, logs: record.logs.with(player, [...record.logs[player], entry]) };
}

/** Whether `record` holds everything that `earlier`, a copy of the same play, holds. */
export function extendsRecord(record: PlayRecord, earlier: PlayRecord): boolean {
  return (
    record.game === earlier.game &&
    record.puzzle === earlier.puzzle &&
    record.logs.length === earlier.logs.length &&
    record.logs.every((log, player) => startsWith(log, earlier.logs[player]))
  );
}

/** Whether `record` holds every move of `earlier`, a copy of the same play that may also have been paused at its end. */
export function carriesOn(record: PlayRecord, earlier: PlayRecord): boolean {
  const logs = earlier.logs.map((log) => log.slice(0, log.findLastIndex(([, action]) => action !== PAUSE) + 1));
  return extendsRecord(record, { ...earlier, logs });
}
