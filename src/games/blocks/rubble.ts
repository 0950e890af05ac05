import { Random } from '../../core/random.ts';
import { GARBAGE } from './field.ts';
import { queueGarbage, raise } from './garbage.ts';
import type { BlocksOptions } from './options.ts';
import { PIECE_KINDS } from './pieces.ts';
import type { BlocksEvent, BlocksState, LiveState, Rubble } from './state.ts';
import { ride } from './steer.ts';

const DIG_ROWS_SHOWN = 10;
const SURVIVAL_ROW_TIME = 1000;

export function firstRubble(seed: string, width: number): Rubble {
  const random = Random.fromSeed(`${seed}/garbage`);
  const gap = random.below(width);
  return { random: random.state, gap, drawn: 0 };
}

/** The next `count` gaps. None lies under the one before. */
function draw({ rubble, options: { width } }: BlocksState, count: number): { gaps: number[]; rubble: Rubble } {
  const random = new Random(rubble.random);
  const gaps: number[] = [];
  let { gap } = rubble;
  while (gaps.length < count) {
    gaps.push(gap);
    gap = (gap + 1 + random.below(width - 1)) % width;
  }
  return { gaps, rubble: { random: random.state, gap, drawn: rubble.drawn + count } };
}

export const isEndlessDig = ({ mode, lines }: Pick<BlocksOptions, 'mode' | 'lines'>): boolean =>
  mode === 'dig' && lines === 0;

const rowsShown = ({ field }: BlocksState): number => field.rows.findLastIndex((row) => row.includes(GARBAGE)) + 1;

/** The rows of garbage that a Dig has cleared. */
export const rowsDug = (state: BlocksState): number => state.rubble.drawn - rowsShown(state);

/** Dig: fills the garbage up to ten rows, while any is still buried. */
export function raiseBuried(state: BlocksState, events: BlocksEvent[]): BlocksState {
  const { mode, lines } = state.options;
  if (mode !== 'dig') return state;
  const missing = Math.min(DIG_ROWS_SHOWN - rowsShown(state), (lines || Infinity) - state.rubble.drawn);
  if (missing <= 0) return state;
  const { gaps, rubble } = draw(state, missing);
  return raise({ ...state, rubble }, gaps, events);
}

/** Survival: the millisecond in which the next row comes up. */
export const nextRise = ({ options, rubble }: BlocksState): number =>
  options.mode === 'survival' ? (rubble.drawn + 1) * SURVIVAL_ROW_TIME : Infinity;

export function rise(state: LiveState, events: BlocksEvent[]): LiveState {
  const { gaps, rubble } = draw(state, 1);
  return ride(raise({ ...state, rubble }, gaps, events));
}

/** Practice: an attack after each bag of pieces. It goes by pieces and not by the clock, so that it can be undone. */
export function queuePracticeAttack(state: BlocksState, events: BlocksEvent[]): BlocksState {
  const { garbage } = state.options;
  if (!garbage || state.totals.pieces % PIECE_KINDS.length !== 0) return state;
  const { gaps, rubble } = draw(state, 1);
  return queueGarbage({ ...state, rubble }, garbage, gaps[0], events);
}
