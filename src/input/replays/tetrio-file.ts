import * as v from 'valibot';
import { excerpt } from '../../core/problem.ts';
import { problems } from './problems.ts';

const site = 'TETR.IO';

/** An hour, at sixty frames a second. */
const MOST_FRAMES = 216_000;

const amount = (fallback: number, most = 1000): v.GenericSchema<number | undefined, number> =>
  v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(most)), fallback);
const flag = (fallback: boolean): v.GenericSchema<boolean | undefined, boolean> => v.optional(v.boolean(), fallback);

/** A file names only the options that differ from these. Times are in frames, and gravity in rows a frame. */
const Options = v.looseObject({
  seed: v.pipe(v.number(), v.finite()),
  no_szo: flag(false),
  kickset: v.optional(v.string(), 'SRS+'),
  allow180: flag(true),
  g: amount(0.02),
  gincrease: amount(0),
  gmargin: amount(0, MOST_FRAMES),
  levels: flag(false),
  startinglevel: amount(1),
  levelspeed: amount(1),
  levelstatic: flag(false),
  levelstaticspeed: amount(10),
  gbase: amount(0.8),
  gspeed: amount(0.007),
  locktime: amount(30, Infinity),
  lockresets: amount(15),
  handling: v.object({
    das: amount(10),
    arr: amount(2),
    dcd: amount(0),
    sdf: amount(6),
    safelock: flag(false),
    cancel: flag(false),
    may20g: flag(false),
    irs: v.optional(v.string()),
    ihs: v.optional(v.string()),
  }),
});
export type Options = v.InferOutput<typeof Options>;

const frame = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_FRAMES));
const Events = v.array(v.object({ frame, type: v.string(), data: v.optional(v.unknown()) }));
const Key = v.object({ key: v.string(), subframe: amount(0, 1), hoisted: flag(false) });
const Stats = v.object({ lines: v.number(), piecesplaced: v.number() });
const Player = v.object({ username: v.string() });

/** Files of the site's alpha keep their options in the first snapshot among their events. */
const Alpha = v.pipe(
  v.object({
    gametype: v.string(),
    ts: v.string(),
    user: Player,
    endcontext: Stats,
    data: v.object({ events: Events }),
  }),
  v.transform(({ gametype, ts, user, endcontext, data: { events } }) => {
    const snapshot = events.find(({ type }) => type === 'full')?.data;
    const options = v.is(v.object({ options: v.unknown() }), snapshot) && snapshot.options;
    return { mode: gametype, ts, player: user.username, stats: endcontext, events, options };
  }),
);

const Current = v.pipe(
  v.object({
    gamemode: v.nullish(v.string(), 'custom'),
    ts: v.string(),
    users: v.tuple([Player]),
    replay: v.object({ events: Events, options: v.unknown(), results: v.object({ stats: Stats }) }),
  }),
  v.transform(({ gamemode, ts, users, replay: { events, options, results } }) => {
    return { mode: gamemode, ts, player: users[0].username, stats: results.stats, events, options };
  }),
);

const Match = v.union([
  v.object({ replay: v.object({ rounds: v.array(v.unknown()) }) }),
  v.object({ data: v.array(v.unknown()) }),
]);

/** What must be as in a plain game, or left out. */
const PLAIN: Readonly<Record<string, readonly unknown[]>> = {
  boardwidth: [10],
  boardheight: [20],
  bagtype: ['7bag', '7-bag'],
  kickset: ['SRS+', 'SRS'],
  survivalmode: ['none'],
  are: [0],
  lineclear_are: [0],
  masterlevels: [false],
  infinite_hold: [false],
  map: [''],
};

export interface KeyEvent extends v.InferOutput<typeof Key> {
  readonly frame: number;
  readonly isDown: boolean;
}

export interface TetrioGame {
  readonly mode: string;
  readonly player: string;
  /** Milliseconds since 1970. */
  readonly endedAt: number;
  readonly options: Options;
  readonly keys: readonly KeyEvent[];
  readonly frames: number;
  readonly lines: number;
  readonly pieces: number;
}

function parsed<Output>(schema: v.GenericSchema<unknown, Output>, data: unknown): Output {
  const read = v.safeParse(schema, data);
  if (!read.success) throw problems.damaged({ site });
  return read.output;
}

/** A `.ttr` file's settings, key presses and stated result. */
export function readTetrioFile(data: unknown): TetrioGame {
  if (v.is(Match, data)) throw problems.notSolo({ site });
  const { mode, ts, player, stats, events, options: given } = parsed(v.union([Current, Alpha]), data);
  if (mode === 'zenith') throw problems.unsupported({ site, setting: 'Quick Play' });
  const options = parsed(Options, given);
  for (const [name, plain] of Object.entries(PLAIN)) {
    const value = options[name] ?? plain[0];
    if (!plain.includes(value)) throw problems.unsupported({ site, setting: `${name}: ${excerpt(String(value))}` });
  }
  const keys = events
    .filter(({ type }) => type === 'keydown' || type === 'keyup')
    .map(({ frame, type, data: key }) => ({ ...parsed(Key, key), frame, isDown: type === 'keydown' }));
  const frames = events.at(-1)?.frame ?? 0;
  return {
    mode,
    player,
    endedAt: Date.parse(ts) || 0,
    options,
    keys,
    frames,
    lines: stats.lines,
    pieces: stats.piecesplaced,
  };
}
