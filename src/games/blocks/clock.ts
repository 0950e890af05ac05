import type { Step } from '../../core/game.ts';
import { dropDistance, fits } from './field.ts';
import { softDrop } from './keys.ts';
import { lockByItself } from './lock.ts';
import { MICROSECONDS, millisecondOf, repeatsDue } from './microseconds.ts';
import { nextRise, rise } from './rubble.ts';
import { type BlocksEvent, type BlocksState, end, isLive, type LiveState, rulesOf } from './state.ts';
import { descend, rowTime, shift } from './steer.ts';

/** Something that happens without a key press. */
interface Timer {
  /** Its next millisecond, which is in the past if it was waiting for room, or Infinity if it can do nothing. */
  due(state: LiveState): number;
  fire(state: LiveState, events: BlocksEvent[]): BlocksState;
}

const repeatShift: Timer = {
  due({ directions, field, piece }) {
    const held = directions.at(-1);
    return held && fits(field, piece, held.dx, 0) ? millisecondOf(held.repeatAt) : Infinity;
  },
  fire(state, events) {
    const { dx, repeatAt } = state.directions[state.directions.length - 1];
    const { steps, nextAt } = repeatsDue(repeatAt, state.options.arr, state.time);
    return shift({ ...state, directions: state.directions.with(-1, { dx, repeatAt: nextAt }) }, dx, steps, events);
  },
};

const repeatSoftDrop: Timer = {
  due: ({ softDropAt, piece }) => (softDropAt !== null && piece.lockAt === null ? millisecondOf(softDropAt) : Infinity),
  fire: (state, events) => softDrop(state, state.softDropAt ?? 0, events),
};

const gravity: Timer = {
  due: ({ piece }) => (piece.lockAt === null ? millisecondOf(piece.fallAt) : Infinity),
  fire(state, events) {
    const { fallAt } = state.piece;
    const period = rowTime(state);
    const owed = Math.floor((state.time * MICROSECONDS - fallAt) / period) + 1;
    const rows = Math.min(owed, dropDistance(state.field, state.piece));
    const lower = descend(state, rows, 0, fallAt + owed * period);
    return rows < owed && rulesOf(state).lockDelay === null ? lockByItself(lower, events) : lower;
  },
};

const lockDelay: Timer = { due: ({ piece }) => piece.lockAt ?? Infinity, fire: lockByItself };

const risingFloor: Timer = { due: nextRise, fire: rise };

/** The order within one millisecond, after that millisecond's moves. */
const TIMERS = [risingFloor, repeatShift, repeatSoftDrop, gravity, lockDelay];

/**
 * The earliest time at which `advance` changes anything but the clock; Infinity once the game is over. It allocates
 * nothing, so a page can ask on every frame and leave the state alone until then.
 */
export function nextDeadline(state: BlocksState): number {
  if (state.ending) return Infinity;
  let due = rulesOf(state).timeLimit - 1;
  if (isLive(state)) for (let index = 0; index < TIMERS.length; index++) due = Math.min(due, TIMERS[index].due(state));
  return Math.max(due, state.time) + 1;
}

/** Runs the timers of the millisecond that ends at `deadline`. */
function tick(before: BlocksState, deadline: number, events: BlocksEvent[]): BlocksState {
  let state: BlocksState = { ...before, time: deadline - 1 };
  for (const timer of TIMERS) if (isLive(state) && timer.due(state) < deadline) state = timer.fire(state, events);
  state = { ...state, time: deadline };
  return !state.ending && deadline === rulesOf(state).timeLimit ? end(state, 'time', events) : state;
}

/** Jumps from deadline to deadline, so its cost follows what happens and not how long it takes. */
export function advance(from: BlocksState, time: number): Step<BlocksState, BlocksEvent> {
  if (!Number.isInteger(time)) throw new RangeError(`Time must be whole milliseconds, not ${time}`);
  const events: BlocksEvent[] = [];
  let state = from;
  for (let deadline = nextDeadline(state); deadline <= time; deadline = nextDeadline(state)) {
    state = tick(state, deadline, events);
  }
  return { state: state.ending || time <= state.time ? state : { ...state, time }, events };
}
