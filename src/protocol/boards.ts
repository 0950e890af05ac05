import * as v from 'valibot';
import type { GenerateRequest, Options } from '../core/game.ts';
import type { Bilingual } from '../core/language.ts';
import type { RankedBy } from '../core/ranking.ts';
import { defineRefusals } from './refusals.ts';
import { count, id, instant, pageOf, pageText } from './values.ts';

/** A ranked mode. */
export interface Board {
  /** Permanent. */
  readonly id: string;
  readonly game: string;
  /** Within its game. */
  readonly name: Bilingual;
  readonly measure: RankedBy;
  /** What a timed game is dealt. The player adds only handling and kicks. */
  readonly options?: Options;
  /** What a puzzle's generator is asked for. */
  readonly request?: Omit<GenerateRequest, 'seed'>;
  /** The id of the board whose runs it ranks in fives. It deals none itself. */
  readonly averages?: string;
}

const blocks = (mode: string, measure: Board['measure'], en: string, zh: string): Board => ({
  id: `blocks-${mode}`,
  game: 'blocks',
  name: { en, zh },
  measure,
  options: { mode },
});

const slide = (side: number): Board => ({
  id: `slide-${side}x${side}`,
  game: 'slide',
  name: { en: `${side}×${side}`, zh: `${side}×${side}` },
  measure: 'time',
  request: { size: { width: side, height: side } },
});

const klotski = (band: string, min: number, max: number): Board => ({
  id: `klotski-${band}`,
  game: 'klotski',
  name: { en: `Par ${min}–${max}`, zh: `${min}–${max} 步` },
  measure: 'time',
  request: { par: { min, max } },
});

export const BOARDS: readonly Board[] = [
  klotski('easy', 5, 15),
  klotski('medium', 16, 35),
  klotski('hard', 36, 70),
  klotski('expert', 71, 120),
  ...[3, 4, 5].map(slide),
  blocks('sprint', 'time', 'Sprint', '竞速'),
  blocks('marathon', 'score', 'Marathon', '马拉松'),
  blocks('ultra', 'score', 'Ultra', '限时'),
  blocks('dig', 'time', 'Dig', '挖掘'),
  blocks('extreme', 'score', 'Extreme', '极限'),
];

export const AVERAGED_RUNS = 5;

const averaged = ({ id, game, name, measure }: Board): Board => ({
  id: `${id}-ao${AVERAGED_RUNS}`,
  game,
  name: { en: `${name.en} ao${AVERAGED_RUNS}`, zh: `${name.zh} 五次平均` },
  measure,
  averages: id,
});

/** Every board that ranks players. Only Picture Slide's deals are alike enough, and short enough, to be averaged. */
export const LEADERBOARDS = BOARDS.flatMap((board) => (board.game === 'slide' ? [board, averaged(board)] : board));

export const averageBoardOf = (id: string): Board | undefined => LEADERBOARDS.find(({ averages }) => averages === id);

/** Days and weeks are in UTC, and a week starts on Monday. */
export const PERIODS = ['day', 'week', 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** How far a run's own time may be from the server's. */
export const CLOCK_TOLERANCE = 3000;
const MAX_COUNTDOWN = 5000;

const board = v.picklist(BOARDS.map(({ id }) => id));
const leaderboard = v.picklist(LEADERBOARDS.map(({ id }) => id));

/**
 * The run's clock must start `countdown` milliseconds after the deal arrives, not at the first move, and never stop.
 * A new deal closes the player's last one.
 */
export const dealBody = v.object({ board, countdown: v.optional(v.pipe(count, v.maxValue(MAX_COUNTDOWN)), 0) });

/** The run's record takes this `id`, `game`, `rules` and `puzzle`, and the origin `dealt`. */
export const dealSchema = v.object({
  id,
  board,
  game: v.string(),
  rules: count,
  puzzle: v.string(),
  options: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  par: v.optional(count),
  expiresAt: instant,
});
export type RankedDeal = v.InferOutput<typeof dealSchema>;

/** To be sent the moment that the run ends. `again` says that an earlier try got no answer, and asks for that answer. */
export const submissionBody = v.object({ record: v.unknown(), again: v.optional(v.boolean()) });

/** Of runs dealt one after another, oldest first. One that was not ranked is null: a DNF. */
const times = v.array(v.nullable(count));

const resultEntries = {
  /** It opens the replay. A run's is its record's. */
  id,
  /** In the board's measure. */
  value: count,
  milliseconds: count,
  totals: v.record(v.string(), v.number()),
  at: instant,
  /** Of an average. Its replay, `milliseconds` and `totals` are those of its last run. */
  times: v.optional(times),
};

/** Where the player now stands, and whether it is by this run. */
const standingSchema = v.object({ rank: count, players: count, improved: v.boolean() });

const standingsSchema = v.object({ day: standingSchema, week: standingSchema, all: standingSchema });

export const rankedSchema = v.object({
  ...resultEntries,
  board,
  standings: standingsSchema,
  /** Where averages are ranked: the latest runs, and their average if they make one. */
  streak: v.optional(v.object({ times, average: v.optional(v.object({ value: count, standings: standingsSchema })) })),
});
export type Ranked = v.InferOutput<typeof rankedSchema>;

/** A player's best run of the period. Of two equal runs the earlier ranks higher. */
const rowSchema = v.object({ rank: count, name: v.string(), ...resultEntries });
export type Row = v.InferOutput<typeof rowSchema>;

export const boardQuery = v.object({
  board: leaderboard,
  period: v.optional(v.picklist(PERIODS)),
  page: pageText,
});

export const boardPageSchema = pageOf(rowSchema);

export const replaySchema = v.object({ name: v.string(), board: leaderboard, ...resultEntries, record: v.unknown() });

const unranked = (en: string, zh: string): Bilingual & { readonly status: number } => ({
  status: 422,
  en: `This run is not ranked: ${en}`,
  zh: `本局不计入排行榜：${zh}`,
});

/** Why a run adds no row. It still counts on the player's device. */
export const runRefusals = defineRefusals('run', {
  notDealt: () =>
    unranked(
      'the server did not deal it, or has dealt you another since.',
      '它不是服务器发的题，或者你之后又开了一局。',
    ),
  expired: () => unranked('its deal has expired.', '题目已过期。'),
  repeated: () => unranked('it has already been sent.', '它已经提交过了。'),
  altered: () => unranked('it is not the game that was dealt.', '它与服务器发的题不符。'),
  notStandard: () => unranked('it was not played on the standard settings.', '没有使用标准设置。'),
  illegal: ({ en, zh }: Bilingual) => unranked(`it does not replay. ${en}`, `无法重放。${zh}`),
  assisted: () => unranked('a hint or other help was used.', '用过提示或其他帮助。'),
  paused: () => unranked('it was paused or reloaded.', '中途暂停或刷新过。'),
  unfinished: () => unranked('it did not reach the goal.', '没有完成目标。'),
  offClock: ({ claimed, measured }: { claimed: number; measured: number }) =>
    unranked(
      `it lasted ${claimed} s by its own clock, but ${measured} s by the server's.`,
      `记录的用时是 ${claimed} 秒，服务器测得的却是 ${measured} 秒。`,
    ),
  tooLong: () => unranked('it is too long to check.', '记录太长，无法核验。'),
});
