import { dealNext } from './deal.ts';
import { problems } from './problems.ts';
import type { BlocksEvent, BlocksState } from './state.ts';

const UNDO_DEPTH = 1000;

/** Notes the game between two pieces, where the mode has undo. Whatever could be redone is dropped. */
export function checkpoint(state: BlocksState): BlocksState {
  if (!state.history) return state;
  const { field, queue, random, hold, totals, streak, chain, incoming, rubble, history } = state;
  const earlier = history.checkpoints.slice(Math.max(history.at + 1 - UNDO_DEPTH, 0), history.at + 1);
  const checkpoints = [...earlier, { field, queue, random, hold, totals, streak, chain, incoming, rubble }];
  return { ...state, history: { checkpoints, at: earlier.length } };
}

export const canUndo = ({ history, ending }: BlocksState): boolean => !ending && history !== null && history.at > 0;

export const canRedo = ({ history, ending }: BlocksState): boolean =>
  !ending && history !== null && history.at < history.checkpoints.length - 1;

/** Whether no piece has been placed, not even one since undone. */
export const isUntouched = (state: BlocksState): boolean => state.totals.pieces === 0 && !canRedo(state);

/** Goes one piece back or forward. The clock and the held keys carry on. */
export function travel(state: BlocksState, by: -1 | 1, events: BlocksEvent[]): BlocksState {
  const { history } = state;
  const target = history?.checkpoints[history.at + by];
  if (!target) throw by < 0 ? problems.nothingToUndo() : problems.nothingToRedo();
  events.push({ type: by < 0 ? 'undone' : 'redone' });
  return dealNext({ ...state, ...target, history: { ...history, at: history.at + by } }, events);
}
