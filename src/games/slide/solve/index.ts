import type { Budget, Solver } from '../../../core/solver.ts';
import { type Board, GAP, solvedBoard } from '../board.ts';
import { parseGoal, whyUnreachable } from '../goal.ts';
import { frameOf } from './frame.ts';
import { gapHomeOf, lengthIn, movesOf } from './grid.ts';
import { type Result, searchInRuns, searchWithoutTables, searchWithTables } from './search.ts';
import { searchShallow } from './shallow.ts';
import { PROVABLE_CELLS, Shelf, tableBytes } from './shelf.ts';
import type { Heuristic } from './tables.ts';
import { runTask, type Task, wake } from './tasks.ts';

/** About ten milliseconds' worth: enough for most 3x3 boards, and for any board some 25 moves from home. */
const SHALLOW_POSITIONS = 200_000;
/** The part of the time for a solution in runs that goes to the one in tiles that it starts from. */
const SHARE_FOR_TILES = 1 / 3;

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

  /** The tables for a board, built if need be, unless they do not fit in `bytes`. */
  async function tablesFor(board: Board, { bytes, threads, onProgress }: Budget): Promise<Heuristic | undefined> {
    if (tableBytes(board) > bytes) {
      shelf.trim(bytes);
      return undefined;
    }
    if (!shelf.has(board, gapHomeOf(board))) {
      onProgress?.({ phase: 'tables', positions: 0 });
      if (threads && board.tiles.length > PROVABLE_CELLS) await wake(threads);
    }
    return shelf.take(board, gapHomeOf(board), bytes);
  }

  /** What is known of a board without tables. */
  function glanceAt(board: Board): Result | undefined {
    const known = last && restOf(last, board);
    if (known?.proved || shelf.has(board, gapHomeOf(board))) return known;
    const path = searchShallow(board, SHALLOW_POSITIONS);
    return path ? { path, proved: true } : known;
  }

  async function search(board: Board, metric: string, whole: Budget): Promise<Result> {
    // Tables may take half of the memory, and searches have the rest.
    const budget = { ...whole, bytes: whole.bytes / 2 };
    const known = glanceAt(board);
    const heuristic = known?.proved && !shelf.has(board, gapHomeOf(board)) ? undefined : await tablesFor(board, budget);
    const deadline = budget.now() + budget.milliseconds;
    const inTiles = metric === 'stm' ? budget : { ...budget, milliseconds: SHARE_FOR_TILES * budget.milliseconds };
    if (known?.proved) last = { ...known, board };
    else if (heuristic) last = { ...(await searchWithTables(board, inTiles, heuristic, known?.path)), board };
    else last = { ...(await searchWithoutTables(board, inTiles, known?.path)), board };
    if (metric === 'stm') return last;
    return searchInRuns(board, { ...budget, milliseconds: deadline - budget.now() }, last.path, heuristic);
  }

  return {
    metrics: ['stm', 'mtm'],
    algorithms: ['auto'],
    async solve(state, { metric, goal: written }, budget) {
      const goal = written === undefined ? solvedBoard(state) : parseGoal(written, state);
      const reason = whyUnreachable(state, goal);
      if (reason) return { status: 'unsolvable', reason: reason.toJSON() };
      if (state.tiles.every((tile, cell) => tile === goal.tiles[cell]))
        return { status: 'optimal', length: 0, moves: [] };
      const { board, turnBack } = frameOf(state, goal);
      const { path, proved } = await search(board, metric, budget);
      const length = lengthIn(metric === 'mtm' ? metric : 'stm', board, path);
      return { status: proved ? 'optimal' : 'found', length, moves: movesOf(state, turnBack(path)) };
    },
    work: (task, now) => runTask(task as Task, now),
    suitsOneThread: ({ tiles }) => tiles.length <= PROVABLE_CELLS,
  };
}

export const solver = createSolver();
