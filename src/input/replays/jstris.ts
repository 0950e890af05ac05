import Alea from 'alea';
import * as v from 'valibot';
import { fits, GARBAGE } from '../../games/blocks/field.ts';
import { MODERN_HEIGHT, MODERN_WIDTH } from '../../games/blocks/options.ts';
import { centred, PIECE_KINDS, type PieceKind, shifted } from '../../games/blocks/pieces.ts';
import { type Action, readActions } from './jstris-actions.ts';
import { problems } from './problems.ts';
import { type Replayed, type SiteRules, Table } from './table.ts';

const site = 'Jstris';

const Replay = v.object({
  c: v.object({
    v: v.number(),
    seed: v.string(),
    /** The mode in the high half, and its length in the low. */
    m: v.pipe(v.number(), v.integer()),
    /** The rule set and the set of pieces. Both are 0 in a plain game. */
    r: v.optional(v.number(), 0),
    bbs: v.optional(v.number(), 0),
    softDropId: v.picklist([0, 1, 2, 3, 4]),
    gameStart: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  }),
  d: v.pipe(v.string(), v.base64()),
});

interface Mode {
  readonly name: string;
  readonly like: Replayed['like'];
  /** The lines to clear, from the length numbered 1. */
  readonly lengths: readonly number[];
}

const SPRINT: Mode = { name: 'Sprint', like: 'sprint', lengths: [40, 20, 100, 1000] };
const MODES: ReadonlyMap<number, Mode> = new Map([
  [0, SPRINT],
  [1, SPRINT],
  [3, { name: 'Cheese', like: 'dig', lengths: [10, 18, 100] }],
  [5, { name: 'Ultra', like: 'ultra', lengths: [] }],
]);

/** The rows of one step down while the soft drop is held, by its speed. */
const SOFT_ROWS = [1, 1, 2, 3, 21];
/** A half turn tries only its first kick. */
const HALF_TURN_TESTS = 2;

const isAwkward = (kind: PieceKind): boolean => kind === 'S' || kind === 'Z';

/** `isSwappedAt` says whether the first bag's first piece other than S and Z, if it lies at that place, goes first. */
function rulesOf(seed: string, isSwappedAt: (place: number) => boolean): SiteRules {
  const random = Alea(seed);
  let isFirst = true;
  return {
    kicks: 'srs',
    nextBag() {
      const left: PieceKind[] = [...PIECE_KINDS];
      const bag = PIECE_KINDS.flatMap(() => left.splice(Math.floor(random() * left.length), 1));
      const kindly = bag.findIndex((kind) => !isAwkward(kind));
      const first = isFirst && isSwappedAt(kindly) ? kindly : 0;
      isFirst = false;
      return bag.with(0, bag[first]).with(first, bag[0]);
    },
    entry(kind, field) {
      const piece = centred(kind, MODERN_WIDTH, MODERN_HEIGHT - 1);
      return fits(field, piece) ? piece : shifted(piece, 0, 1);
    },
  };
}

function play(table: Table, actions: Iterable<Action>, softRows: number): void {
  let isSoft = false;
  const slide = (dx: number, dy: number, most: number): void => {
    for (let cells = 0; cells < most && table.move(dx, dy); ) cells++;
  };
  for (const action of actions) {
    table.time = action.time;
    const { kind } = action;
    if (kind === 'left' || kind === 'right') table.countPress();
    if (kind === 'left' || kind === 'leftWall') slide(-1, 0, kind === 'left' ? 1 : MODERN_WIDTH);
    else if (kind === 'right' || kind === 'rightWall') slide(1, 0, kind === 'right' ? 1 : MODERN_WIDTH);
    else if (kind === 'repeat') slide(action.dx, 0, 1);
    else if (kind === 'cw' || kind === 'ccw') table.turn(kind === 'cw' ? 1 : 3);
    else if (kind === 'half') table.turn(2, HALF_TURN_TESTS);
    else if (kind === 'drop') table.drop();
    else if (kind === 'hold') table.hold();
    else if (kind === 'soft') isSoft = !isSoft;
    else if (kind === 'garbage') table.rise(action.rows, action.gap);
    else {
      slide(0, -1, isSoft ? softRows : 1);
      if (isSoft) table.presses = null;
    }
  }
}

/** A replay as Jstris stores it: its settings in `c`, and every motion of every piece in `d`. */
export function replayJstris(data: unknown): Replayed {
  const read = v.safeParse(Replay, data);
  if (!read.success) throw problems.damaged({ site });
  const { c: settings, d: packed } = read.output;
  const mode = MODES.get(settings.m >> 16);
  if (Math.floor(settings.v) !== 3) throw problems.otherVersion({ version: settings.v });
  if (!mode || settings.r !== 0 || settings.bbs !== 0) throw problems.otherMode();
  // A Sprint never begins with S or Z. Before version 3.3, no other game began with both.
  const table = new Table(rulesOf(settings.seed, (place) => mode === SPRINT || (settings.v < 3.3 && place === 2)));
  play(table, readActions(atob(packed)), SOFT_ROWS[settings.softDropId]);
  const goal = mode.lengths[(settings.m & 0xffff) - 1];
  const isUndug = table.field.rows.some((row) => row.includes(GARBAGE));
  if (goal && (table.lines < goal || isUndug)) throw problems.diverges({ site });
  return {
    site,
    title: [site, mode.name, goal].filter(Boolean).join(' '),
    startedAt: settings.gameStart,
    like: mode.like,
    table,
  };
}
