// Other goals than the tiles in order: any arrangement of them, with the gap anywhere.
import { attempt, Problem } from '../../core/problem.ts';
import { type Board, GAP, isSolvable, isSolved, mendingSwap, type Size, whyUnsolvable } from './board.ts';
import { formatBoard, parseBoard } from './notation.ts';
import { problems } from './problems.ts';

/** Throws a `Problem` unless the text is a board of the puzzle's size. */
export function parseGoal(text: string, { width, height }: Size): Board {
  const goal = attempt(() => parseBoard(text));
  if (goal instanceof Problem) throw problems.badGoal(goal.text);
  if (goal.width === width && goal.height === height) return goal;
  throw problems.goalSizeDiffers({ goal: `${goal.width}x${goal.height}`, board: `${width}x${height}` });
}

/** Why no moves lead from the board to the goal, if none do. */
export function whyUnreachable(board: Board, goal: Board): Problem | undefined {
  if (isSolved(goal)) return whyUnsolvable(board);
  if (isSolvable(board) === isSolvable(goal)) return undefined;
  const byHome = board.tiles.map((tile) => (tile === GAP ? GAP : goal.tiles.indexOf(tile) + 1));
  const swap = mendingSwap({ ...board, tiles: byHome }).map((number) => goal.tiles[number - 1]);
  return problems.unreachable({ goal: formatBoard(goal), first: Math.min(...swap), second: Math.max(...swap) });
}
