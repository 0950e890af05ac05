import { swapHold } from './deal.ts';
import { fits } from './field.ts';
import { hardDrop, lockByItself } from './lock.ts';
import { microseconds } from './microseconds.ts';
import type { BlocksOptions } from './options.ts';
import type { Turn } from './pieces.ts';
import { type BlocksEvent, type BlocksState, type EntryKey, isLive, type LiveState, rulesOf } from './state.ts';
import { counted, shift, sink, turn } from './steer.ts';

/** A move is `+` (press) or `-` (release) and one of these. */
export const KEYS = ['left', 'right', 'soft', 'hard', 'cw', 'ccw', 'half', 'hold'] as const;
export type Key = (typeof KEYS)[number];

export const TURN_KEYS = { 1: 'cw', 2: 'half', 3: 'ccw' } as const satisfies Record<Turn, Key>;

export const isKey = (name: string): name is Key => (KEYS as readonly string[]).includes(name);

/** Whether the key acts again and again while it is down. */
export const repeats = (key: Key): boolean => key === 'left' || key === 'right' || key === 'soft';

const primes = (key: Key, { irs, ihs }: Partial<BlocksOptions>): key is EntryKey =>
  !!(key === 'hold' ? ihs : irs && (key === 'cw' || key === 'ccw' || key === 'half'));

/** Whether it matters that the key stays down. The release of any other key does nothing, and need not be logged. */
export const lasts = (key: Key, options: Partial<BlocksOptions>): boolean => repeats(key) || primes(key, options);

/** The moves that let go of every key that is down. */
export const releasesOf = ({ directions, softDropAt, primed }: BlocksState): string[] => [
  ...directions.map(({ dx }) => (dx < 0 ? '-left' : '-right')),
  ...(softDropAt === null ? [] : ['-soft']),
  ...primed.map((key) => `-${key}`),
];

export function softDrop(state: LiveState, dueAt: number, events: BlocksEvent[]): BlocksState {
  const locks = rulesOf(state).lockDelay === null && !fits(state.field, state.piece, 0, -1);
  return locks ? lockByItself(state, events) : sink(state, dueAt, events);
}

function act(state: LiveState, key: Key, events: BlocksEvent[]): BlocksState {
  switch (key) {
    case 'left':
    case 'right': {
      const dx = key === 'left' ? -1 : 1;
      const others = state.directions.filter((held) => held.dx !== dx);
      const directions = [...others, { dx, repeatAt: microseconds(state.time + state.options.das) } as const];
      return shift(counted({ ...state, directions }), dx, 1, events);
    }
    case 'soft':
      return softDrop(state, microseconds(state.time), events);
    case 'hard':
      return hardDrop(state, events);
    case 'hold':
      return swapHold(state, events);
    default: {
      const by = rulesOf(state).turns.find((offered) => TURN_KEYS[offered] === key);
      return by ? turn(counted(state), by, events) : state;
    }
  }
}

export function press(state: BlocksState, key: Key, events: BlocksEvent[]): BlocksState {
  if (!isLive(state)) return state;
  const isPrimed = primes(key, state.options) && !state.primed.includes(key);
  return act(isPrimed ? { ...state, primed: [...state.primed, key] } : state, key, events);
}

export function release(state: BlocksState, key: Key): BlocksState {
  if (state.primed.some((held) => held === key))
    return { ...state, primed: state.primed.filter((held) => held !== key) };
  if (!repeats(key)) return state;
  if (key === 'soft') return { ...state, softDropAt: null };
  const dx = key === 'left' ? -1 : 1;
  const { das, dasCancel } = state.options;
  const recharges = dasCancel && state.directions.at(-1)?.dx === dx;
  const others = state.directions.filter((held) => held.dx !== dx);
  const repeatAt = microseconds(state.time + das);
  return { ...state, directions: recharges ? others.map((held) => ({ ...held, repeatAt })) : others };
}
