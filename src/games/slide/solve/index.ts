import type { Budget, Solver } from '../../../core/solver.ts';
import { type Board, GAP, isSolved, whyUnsolvable } from '../board.ts';
import { movesOf, turnBack, upright } from './grid.ts';
import { type PassTask, runPass } from './pass.ts';
import { type Result, Search } from './search.ts';
import { searchShallow } from './shallow.ts';
import { Shelf, tableBytes } from './shelf.ts';

/** About ten milliseconds' worth: enough for most 3x3 boards, and for any board some 25 moves from home. */
const SHALLOW_POSITIONS = 200_000;

interface Solved extends Result {
  readonly board: Board;
}

/** The rest of an earlier solution, if it passes through `board`. */
function restOf({ board: start, path, proved }: Solved, board: Board): Result | undefined {
  if (start.width !== board.width || start.height !== board.height) return undefined;
  const tiles = [...start.tiles];
  for (let step = 0, gap = tiles.indexOf(GAP); step < path.length; gap = path[step++]) {
    if (tiles.every((tile, cell) => tile === board.tiles[cell])) return { path: path.slice(step), proved };
    tiles[gap] = tiles[path[step]];
    tiles[path[step]] = GAP;
  }
  return undefined;
}

/**
 * A solver keeps its tables, and its last solution. An answer further along that solution is never longer than the
 * rest of it, so following hints reaches the goal even where none of them is proved.
 */
export function createSolver(shelf = new Shelf()): Solver<Board> {
  let last: Solved | undefined;

  function search(board: Board, budget: Budget): Result | Promise<Result> {
    if (isSolved(board)) return { path: [], proved: true };
    const known = last && restOf(last, board);
    if (known?.proved) return known;
    const easy = shelf.has(board) ? undefined : searchShallow(board, SHALLOW_POSITIONS);
    if (easy) return { path: easy, proved: true };

    // Tables may take half of the memory, and beams have the rest.
    const half = budget.bytes / 2;
    if (tableBytes(board) > half) {
      shelf.trim(half);
      return new Search(board, { ...budget, bytes: half }, known?.path).withoutTables();
    }
    if (!shelf.has(board)) budget.onProgress?.({ phase: 'tables', positions: 0 });
    const heuristic = shelf.take(board, half);
    return new Search(board, { ...budget, bytes: half }, known?.path).withTables(heuristic);
  }

  return {
    metrics: ['stm'],
    algorithms: ['auto'],
    async solve(state, _request, budget) {
      const reason = whyUnsolvable(state);
      if (reason) return { status: 'unsolvable', reason: reason.toJSON() };
      const board = upright(state);
      const { path, proved } = await search(board, budget);
      last = { board, path, proved };
      const moves = movesOf(state, turnBack(state, path));
      return { status: proved ? 'optimal' : 'found', length: moves.length, moves };
    },
    work: (task, now) => runPass(task as PassTask, now),
  };
}

export const solver = createSolver();
