import { stateAfter } from '../../../core/game.ts';
import { attempt, Problem } from '../../../core/problem.ts';
import { type Budget, MEGABYTE } from '../../../core/solver.ts';
import type { Board } from '../board.ts';
import { klotski } from '../rules.ts';

/** A clock that stands still, so that no result depends on the machine. */
export const AMPLE: Budget = { milliseconds: 1000, bytes: 1024 * MEGABYTE, now: () => 0 };

export const play = (board: Board, moves: readonly string[]): Board => stateAfter(klotski, board, moves);

/** The code of the problem that `action` throws, if any. */
export function refusal(action: () => unknown): string | undefined {
  const result = attempt(action);
  return result instanceof Problem ? result.code : undefined;
}
