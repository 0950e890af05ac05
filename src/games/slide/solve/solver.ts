import type { Answer, Budget, Solver } from '../../../core/solver.ts';
import { type Board, whyUnsolvable } from '../board.ts';
import { construct } from './construct.ts';
import { DepthFirst } from './depth-first.ts';
import { movesOf, type Path, upright } from './grid.ts';
import { searchShallow } from './shallow.ts';
import { buildHeuristic, type Heuristic } from './tables.ts';

const heuristics = new Map<string, Heuristic>();

function searchDeep(board: Board, budget: Budget): Path | undefined {
  const key = `${board.width}x${board.height}`;
  const heuristic = heuristics.get(key) ?? buildHeuristic(board);
  heuristics.set(key, heuristic);
  const deadline = budget.now() + budget.milliseconds;
  const start = heuristic.assess(board);
  for (let length = Math.max(...start.bounds); ; length += 2) {
    const pass = new DepthFirst(heuristic.tables, start, length);
    for (let stop = pass.run(-1); stop !== 'exhausted'; stop = pass.run(-1)) {
      if (stop === 'solved') return pass.path;
      if (budget.now() > deadline) return undefined;
    }
  }
}

export const solver: Solver<Board> = {
  metrics: ['stm'],
  algorithms: ['auto'],
  async solve(state, _request, budget): Promise<Answer> {
    const reason = whyUnsolvable(state);
    if (reason) return { status: 'unsolvable', reason: reason.toJSON() };
    const board = upright(state);
    const shortest =
      searchShallow(board, 100_000) ?? (board.tiles.length <= 16 ? searchDeep(board, budget) : undefined);
    const moves = movesOf(state, shortest ?? construct(board));
    return { status: shortest ? 'optimal' : 'found', length: moves.length, moves };
  },
};
