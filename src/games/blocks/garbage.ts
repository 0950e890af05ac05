import { withGarbage } from './field.ts';
import type { BlocksEvent, BlocksState, Incoming } from './state.ts';

const GARBAGE_WAIT = 500;
const MOST_ROWS_A_PIECE = 8;
/** Enough to bury a field many times over. More is dropped, so that no log can grow a state without bound. */
const MOST_WAITING_ATTACKS = 200;
/** The most that a move can write, and more than any field survives. */
const LARGEST_ATTACK = 99;

/** The move that queues `rows` rows, open at column `gap`. */
export const garbageMove = (rows: number, gap: number): string => `garbage:${Math.min(rows, LARGEST_ATTACK)}@${gap}`;

export function parseGarbageMove(move: string): Pick<Incoming, 'rows' | 'gap'> | undefined {
  const match = /^garbage:([1-9]\d?)@(\d)$/.exec(move);
  return match ? { rows: Number(match[1]), gap: Number(match[2]) } : undefined;
}

/** The height of the meter. With `readyBy`, only the rows that may rise by that time. */
export function incomingRows({ incoming }: BlocksState, readyBy = Infinity): number {
  let rows = 0;
  for (let index = 0; index < incoming.length && incoming[index].readyAt <= readyBy; index++)
    rows += incoming[index].rows;
  return rows;
}

export function queueGarbage(state: BlocksState, rows: number, gap: number, events: BlocksEvent[]): BlocksState {
  if (state.incoming.length >= MOST_WAITING_ATTACKS) return state;
  events.push({ type: 'garbageQueued', rows });
  return { ...state, incoming: [...state.incoming, { rows, gap, readyAt: state.time + GARBAGE_WAIT }] };
}

/** Takes the oldest `count` rows, giving the gap of each and what still waits. */
function takeRows(incoming: readonly Incoming[], count: number): { gaps: number[]; rest: Incoming[] } {
  const gaps: number[] = [];
  const rest: Incoming[] = [];
  for (const attack of incoming) {
    const taken = Math.min(attack.rows, count - gaps.length);
    for (let row = 0; row < taken; row++) gaps.push(attack.gap);
    if (taken < attack.rows) rest.push({ ...attack, rows: attack.rows - taken });
  }
  return { gaps, rest };
}

/** An attack cancels waiting rows one for one. The rest of it is sent. */
export function sendAttack(state: BlocksState, attack: number, events: BlocksEvent[]): BlocksState {
  if (attack === 0) return state;
  const { gaps, rest } = takeRows(state.incoming, attack);
  events.push({ type: 'attacked', sent: attack - gaps.length, cancelled: gaps.length });
  return { ...state, incoming: rest };
}

export function raise<State extends BlocksState>(state: State, gaps: readonly number[], events: BlocksEvent[]): State {
  events.push({ type: 'garbageRose', rows: gaps.length });
  return { ...state, field: withGarbage(state.field, gaps) };
}

export function raiseIncoming(state: BlocksState, events: BlocksEvent[]): BlocksState {
  const ready = Math.min(incomingRows(state, state.time), MOST_ROWS_A_PIECE);
  if (ready === 0) return state;
  const { gaps, rest } = takeRows(state.incoming, ready);
  return raise({ ...state, incoming: rest }, gaps, events);
}
