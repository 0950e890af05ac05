import { dropDistance, fits, room } from './field.ts';
import { MICROSECONDS } from './modes.ts';
import { lowestRow, type Piece, shifted, type Turn } from './pieces.ts';
import { type BlocksEvent, type BlocksState, type FallingPiece, type LiveState, rulesOf } from './state.ts';
import { type Spin, turned } from './turn.ts';

const LOCK_RESETS = 15;

export const rowTime = (state: BlocksState): number => rulesOf(state).rowTime(state.totals.level, state.options);

const nextFall = (state: BlocksState): number => state.time * MICROSECONDS + rowTime(state);

/** When the piece would lock, if it rests under a lock delay that starts now. */
function restDeadline(state: BlocksState, piece: Piece): number | null {
  const { lockDelay } = rulesOf(state);
  return lockDelay === null || fits(state.field, piece, 0, -1) ? null : state.time + lockDelay;
}

export function setFalling(state: BlocksState, piece: Piece): LiveState {
  const timers = { fallAt: nextFall(state), lockAt: restDeadline(state, piece), resets: LOCK_RESETS };
  return { ...state, piece: { ...piece, ...timers, spin: 'none', lowestReached: lowestRow(piece), presses: 0 } };
}

/** Puts the piece somewhere else, and keeps the lock delay's books. */
function relocate(state: LiveState, to: Piece, spin: Spin, steered: boolean): FallingPiece {
  const from = state.piece;
  const wasResting = from.lockAt !== null;
  const isLower = lowestRow(to) < from.lowestReached;
  const hasLanded = wasResting || from.resets < LOCK_RESETS;
  const available = isLower ? LOCK_RESETS : from.resets;
  const restarted = restDeadline(state, to);
  return {
    ...to,
    spin,
    fallAt: wasResting ? nextFall(state) : from.fallAt,
    // Out of resets, a resting piece keeps its deadline and a landing one locks at once.
    lockAt: restarted === null || available > 0 ? restarted : (from.lockAt ?? state.time),
    resets: steered && hasLanded && !isLower ? Math.max(available - 1, 0) : available,
    lowestReached: Math.min(lowestRow(to), from.lowestReached),
    presses: steered && hasLanded ? null : from.presses,
  };
}

/** Moves sideways by up to `most` cells. */
export function shift(state: LiveState, dx: -1 | 1, most: number, events: BlocksEvent[]): LiveState {
  const cells = Math.min(room(state.field, state.piece, dx, 0), most);
  if (cells === 0) return state;
  events.push({ type: 'moved' });
  return { ...state, piece: relocate(state, shifted(state.piece, dx * cells, 0), 'none', true) };
}

export function turn(state: LiveState, by: Turn, events: BlocksEvent[]): LiveState {
  const result = turned(state.field, state.piece, by, state.options.kicks);
  if (!result) return state;
  const spin = rulesOf(state).bonuses ? result.spin : 'none';
  events.push({ type: 'turned', spin });
  return { ...state, piece: relocate(state, result.piece, spin, true) };
}

/** Moves down by `rows`, for which there must be room, and scores `points`. */
export function descend(state: LiveState, rows: number, points: number, fallAt: number): LiveState {
  if (rows === 0) return state;
  const piece = { ...relocate(state, shifted(state.piece, 0, -rows), 'none', false), fallAt };
  return { ...state, piece, totals: { ...state.totals, score: state.totals.score + points } };
}

/** One step of a soft drop, which also starts gravity's wait afresh. */
export function sink(state: LiveState, events: BlocksEvent[]): LiveState {
  const { softDrop } = state.options;
  const rows = Math.min(dropDistance(state.field, state.piece), softDrop === 0 ? Infinity : 1);
  if (rows > 0) events.push({ type: 'softDropped' });
  const lower = descend(state, rows, rows * rulesOf(state).softDropPoints, nextFall(state));
  return { ...lower, piece: { ...lower.piece, presses: null }, softDropAt: state.time + softDrop };
}
