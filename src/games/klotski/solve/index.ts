import { lengthOf } from '../../../core/game.ts';
import type { Answer, Solver } from '../../../core/solver.ts';
import { type Board, findPiece } from '../board.ts';
import { klotski } from '../rules.ts';
import { ClassicSearch } from './classic.ts';
import { searchGeneral } from './general.ts';
import { pack } from './packed.ts';
import type { Result } from './search.ts';
import { spell } from './spell.ts';

/** Each solver keeps the work of its earlier answers. */
export function createSolver(): Solver<Board> {
  const classic = new ClassicSearch();
  return {
    metrics: klotski.metrics,
    algorithms: ['auto', 'astar'],
    async solve(board, { metric, algorithm, lastMove }, budget) {
      const anyDistance = metric === 'moves';
      const task = { anyDistance, preferred: anyDistance && lastMove ? findPiece(board, lastMove[0]) : undefined };
      const answer = (result: Result, isShortest: boolean): Answer => {
        if (typeof result === 'string') return { status: result };
        const moves = spell(board, result);
        return { status: isShortest ? 'optimal' : 'found', length: lengthOf(klotski, moves, metric), moves };
      };
      const packed = algorithm === 'astar' ? undefined : pack(board);
      if (packed) return answer(classic.solve(packed, task, budget), true);
      const { result, isShortest } = searchGeneral(board, task, budget);
      return answer(result, isShortest);
    },
  };
}

export const solver = createSolver();
