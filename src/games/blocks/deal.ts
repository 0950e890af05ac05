import { Random } from '../../core/random.ts';
import { fits } from './field.ts';
import { PIECE_KINDS, type PieceKind } from './pieces.ts';
import { type BlocksEvent, type BlocksState, type EntryKey, isLive, type LiveState, rulesOf, topOut } from './state.ts';
import { counted, setFalling, turn } from './steer.ts';

const QUARTERS: Readonly<Record<EntryKey, number>> = { cw: 1, half: 2, ccw: 3, hold: 0 };

/** The turn keys that are down add up to one turn. */
function turnOnEntry(state: BlocksState, events: BlocksEvent[]): BlocksState {
  const quarters = state.primed.reduce((sum, key) => sum + QUARTERS[key], 0) % 4;
  const by = rulesOf(state).turns.find((offered) => offered === quarters);
  return by && isLive(state) ? turn(counted(state), by, events) : state;
}

function enter(state: BlocksState, kind: PieceKind, events: BlocksEvent[]): BlocksState {
  const piece = rulesOf(state)
    .entries(kind, state.options)
    .find((entry) => fits(state.field, entry));
  return piece ? setFalling(state, piece) : topOut(state, 'blockOut', events);
}

/** Brings in the next piece of the queue, adding a shuffled bag of all seven when the previews would run short. */
function enterNext(state: BlocksState, events: BlocksEvent[]): BlocksState {
  let { queue, random } = state;
  if (queue.length <= rulesOf(state).previews) {
    const generator = new Random(random);
    queue = [...queue, ...generator.shuffled(PIECE_KINDS)];
    random = generator.state;
  }
  return enter({ ...state, queue: queue.slice(1), random, canHold: rulesOf(state).hold }, queue[0], events);
}

/** The next piece, after any hold and turn keys that are down have acted on it, as if pressed the moment it entered. */
export function dealNext(state: BlocksState, events: BlocksEvent[]): BlocksState {
  const dealt = enterNext(state, events);
  return isLive(dealt) && dealt.canHold && dealt.primed.includes('hold')
    ? swapHold(dealt, events)
    : turnOnEntry(dealt, events);
}

export function swapHold(state: LiveState, events: BlocksEvent[]): BlocksState {
  if (!state.canHold) return state;
  events.push({ type: 'held' });
  const stored = { ...state, hold: state.piece.kind };
  const swapped = state.hold ? enter(stored, state.hold, events) : enterNext(stored, events);
  return turnOnEntry({ ...swapped, canHold: false }, events);
}

/** The piece in play, then the previews or what is left of a queue that was set. The rest is a secret. */
export function knownQueue(state: BlocksState): string {
  const { options, totals, hold, piece, queue } = state;
  const dealt = totals.pieces + 1 + (hold && !options.hold ? 1 : 0);
  const known = Math.max(rulesOf(state).previews, options.queue.length - dealt);
  return (piece?.kind ?? '') + queue.slice(0, known).join('');
}
