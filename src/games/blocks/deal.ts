import { Random } from '../../core/random.ts';
import { fits } from './field.ts';
import { PIECE_KINDS, type PieceKind } from './pieces.ts';
import { type BlocksEvent, type BlocksState, type LiveState, rulesOf, topOut } from './state.ts';
import { setFalling } from './steer.ts';

function enter(state: BlocksState, kind: PieceKind, events: BlocksEvent[]): BlocksState {
  const piece = rulesOf(state)
    .entries(kind, state.options)
    .find((entry) => fits(state.field, entry));
  return piece ? setFalling(state, piece) : topOut(state, 'blockOut', events);
}

/** Brings in the next piece of the queue, adding a shuffled bag of all seven when the previews would run short. */
export function dealNext(state: BlocksState, events: BlocksEvent[]): BlocksState {
  let { queue, random } = state;
  if (queue.length <= rulesOf(state).previews) {
    const generator = new Random(random);
    queue = [...queue, ...generator.shuffled(PIECE_KINDS)];
    random = generator.state;
  }
  return enter({ ...state, queue: queue.slice(1), random, canHold: rulesOf(state).hold }, queue[0], events);
}

export function swapHold(state: LiveState, events: BlocksEvent[]): BlocksState {
  if (!state.canHold) return state;
  events.push({ type: 'held' });
  const stored = { ...state, hold: state.piece.kind };
  return { ...(state.hold ? enter(stored, state.hold, events) : dealNext(stored, events)), canHold: false };
}
