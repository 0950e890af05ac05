import { dropDistance, fits, room } from './field.ts';
import { MICROSECONDS, microseconds, millisecondOf, repeatsDue } from './microseconds.ts';
import { lowestRow, type Piece, shifted, type Turn } from './pieces.ts';
import { type BlocksEvent, type BlocksState, type FallingPiece, type LiveState, rulesOf } from './state.ts';
import { type Spin, spinUnder, turned } from './turn.ts';

const LOCK_RESETS = 15;

export const rowTime = (state: BlocksState): number => rulesOf(state).rowTime(state.totals.level, state.options);

const nextFall = (state: BlocksState): number => state.time * MICROSECONDS + rowTime(state);

/** When the piece would lock, if it rests under a lock delay that starts now. */
function restDeadline(state: BlocksState, piece: Piece): number | null {
  const { lockDelay } = rulesOf(state);
  return lockDelay === null || fits(state.field, piece, 0, -1) ? null : state.time + lockDelay;
}

/** Makes a direction that has been waiting for room wait `dcd` longer, so that it does not carry the piece off at once. */
function cutRepeat({ directions, options: { dcd }, time }: BlocksState): BlocksState['directions'] {
  if (!dcd) return directions;
  return directions.map((held) =>
    millisecondOf(held.repeatAt) < time ? { ...held, repeatAt: microseconds(time + dcd) } : held,
  );
}

export function setFalling(state: BlocksState, piece: Piece): LiveState {
  const timers = { fallAt: nextFall(state), lockAt: restDeadline(state, piece), resets: LOCK_RESETS };
  const falling: FallingPiece = { ...piece, ...timers, spin: 'none', lowestReached: lowestRow(piece), presses: 0 };
  return { ...state, piece: falling, directions: cutRepeat(state) };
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
  const spin = rulesOf(state).bonuses ? spinUnder(state.field, result, state.options.spins) : 'none';
  events.push({ type: 'turned', spin });
  return { ...state, piece: relocate(state, result.piece, spin, true), directions: cutRepeat(state) };
}

/** Notes a shift or turn that the player asked for, whether or not it fits. */
export function counted(state: LiveState): LiveState {
  const { piece } = state;
  return piece.presses === null ? state : { ...state, piece: { ...piece, presses: piece.presses + 1 } };
}

/** After the stack has risen by a row under the piece: it rides up if it must, and gains no time by that. */
export function ride(state: LiveState): LiveState {
  const { field, piece } = state;
  const rows = fits(field, piece) ? 0 : 1;
  const lifted = shifted(piece, 0, rows);
  const restsUntil = restDeadline(state, lifted);
  const timers = {
    fallAt: piece.lockAt === null ? piece.fallAt : nextFall(state),
    lockAt: restsUntil === null ? null : (piece.lockAt ?? restsUntil),
  };
  return { ...state, piece: { ...piece, ...lifted, ...timers, lowestReached: piece.lowestReached + rows } };
}

/** Moves down by `rows`, for which there must be room, and scores `points`. */
export function descend(state: LiveState, rows: number, points: number, fallAt: number): LiveState {
  if (rows === 0) return state;
  const piece = { ...relocate(state, shifted(state.piece, 0, -rows), 'none', false), fallAt };
  return { ...state, piece, totals: { ...state.totals, score: state.totals.score + points } };
}

/** The step of a soft drop that was due at the microsecond `dueAt`. It also starts gravity's wait afresh. */
export function sink(state: LiveState, dueAt: number, events: BlocksEvent[]): LiveState {
  const { steps, nextAt } = repeatsDue(dueAt, state.options.softDrop, state.time);
  const rows = Math.min(dropDistance(state.field, state.piece), steps);
  if (rows > 0) events.push({ type: 'softDropped' });
  const lower = descend(state, rows, rows * rulesOf(state).softDropPoints, nextFall(state));
  return { ...lower, piece: { ...lower.piece, presses: null }, softDropAt: nextAt };
}
