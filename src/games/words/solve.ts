import type { Answer, Budget, Solver } from '../../core/solver.ts';
import { FACINGS } from './engine/lexicon.ts';
import type { Move } from './notation.ts';
import { problems } from './problems.ts';
import { words } from './rules.ts';
import type { Scene } from './scene.ts';
import { QuickSearch } from './solver/quick.ts';
import { ShortestSearch } from './solver/shortest.ts';

/** Until there is some solution, the quick search gets this many times the work of the shortest. */
const QUICK_SHARE = 6;
/** The work that the shortest search may do first, which settles small levels at once. */
const HEAD_START = 2_000;
/** Arrays grow by doubling, and the old one lives while it is copied. */
const GROWTH = 3;

/** An answer is given only once the rules themselves have played it to a win. */
function verified(scene: Scene, inputs: readonly number[], status: 'optimal' | 'found'): Answer {
  const moves = inputs.map((input): Move => FACINGS[input] ?? 'W');
  const end = moves.reduce((state, move) => words.apply(state, move).state, scene);
  if (end.status !== 'won') throw new Error(`The solver's moves ${moves.join('')} do not win`);
  return { status, length: moves.length, moves };
}

function search(scene: Scene, wantsShortest: boolean, budget: Budget): Answer {
  const deadline = budget.now() + budget.milliseconds;
  const shortest = new ShortestSearch(scene);
  let quick: QuickSearch | undefined;
  let found: number[] | undefined;
  while (!shortest.isDone && !(found && (!wantsShortest || found.length <= shortest.lowerBound))) {
    const isQuicksTurn = !found && (quick?.graph.work ?? 0) < (shortest.graph.work - HEAD_START) * QUICK_SHARE;
    if (isQuicksTurn) quick ??= new QuickSearch(scene);
    const current = isQuicksTurn && quick ? quick : shortest;
    for (let steps = 0; steps < 16 && !current.isDone; steps++) current.step();
    if (quick?.isDone) {
      found = quick.graph.solution();
      if (!found) return { status: 'unsolvable' };
      quick = undefined;
    }
    if (shortest.graph.win && shortest.graph.win.cost < (found?.length ?? Infinity)) found = shortest.graph.solution();
    budget.onProgress?.({
      phase: 'search',
      positions: shortest.graph.size + (quick?.graph.size ?? 0),
      best: found?.length,
    });
    if (budget.now() >= deadline || GROWTH * (shortest.graph.bytes + (quick?.graph.bytes ?? 0)) > budget.bytes) break;
  }
  if (!found) return { status: shortest.isDone ? 'unsolvable' : 'unknown' };
  return verified(scene, found, shortest.isDone || found.length <= shortest.lowerBound ? 'optimal' : 'found');
}

/** `shortest` spends its budget on a proof. `quick` stops at the first solution, which suits a hint. */
export const solver: Solver<Scene> = {
  metrics: ['moves'],
  algorithms: ['shortest', 'quick'],
  async solve(scene, { algorithm }, budget) {
    if (scene.status === 'won') return { status: 'optimal', length: 0, moves: [] };
    if (scene.status === 'tooComplex') return { status: 'unsolvable', reason: problems.tooComplex().toJSON() };
    return search(scene, algorithm !== 'quick', budget);
  },
};
