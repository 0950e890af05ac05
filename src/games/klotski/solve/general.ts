import type { Budget } from '../../../core/solver.ts';
import type { Board } from '../board.ts';
import { searchAStar } from './astar.ts';
import { type Result, type Task, within } from './search.ts';

/** The part of the time that goes to the proof. The rest is kept for finding any solution. */
const PROOF_SHARE = 0.75;
const GREED = 20;

/** Solves any board: the shortest way if that can be proved within the budget, or else some way. */
export function searchGeneral(board: Board, task: Task, budget: Budget): { result: Result; isShortest: boolean } {
  const mayFind = within(budget, budget.milliseconds);
  const proved = searchAStar(board, task, within(budget, budget.milliseconds * PROOF_SHARE));
  if (proved !== 'unknown') return { result: proved, isShortest: true };
  // Single steps have far fewer successors than whole runs, and their estimate shows progress sooner.
  return { result: searchAStar(board, { anyDistance: false }, mayFind, GREED), isShortest: false };
}
