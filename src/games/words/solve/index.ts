import { stateAfter } from '../../../core/game.ts';
import type { Answer, Budget, SolveRequest, Solver } from '../../../core/solver.ts';
import { MOVES } from '../engine/lexicon.ts';
import { problems } from '../problems.ts';
import { words } from '../rules.ts';
import type { Scene } from '../scene.ts';
import { Search } from './search.ts';

/** Positions expanded between two looks at the clock, at most. */
const STRIDE = 32;
/** Arrays grow by doubling, and the old one lives while it is copied. */
const GROWTH = 3;

/** An answer is given only once the rules themselves have played it to a win. */
function verified(scene: Scene, inputs: readonly number[], status: 'optimal' | 'found'): Answer {
  const moves = inputs.map((input) => MOVES[input]);
  const end = stateAfter(words, scene, moves);
  if (end.status !== 'won') throw new Error(`The solver's moves ${moves.join('')} do not win`);
  return { status, length: moves.length, moves };
}

function run(scene: Scene, { algorithm, without }: SolveRequest, budget: Budget): Answer {
  let time = budget.now();
  const deadline = time + budget.milliseconds;
  const search = new Search(scene, without);
  const isOver = (): boolean => search.isProved || (algorithm === 'quick' && search.isFair);
  for (let stride = 1; !isOver() && time < deadline && GROWTH * search.bytes < budget.bytes; ) {
    for (let steps = 0; steps < stride && !isOver(); steps++) search.step();
    budget.onProgress?.({ phase: 'search', positions: search.positions, best: search.best?.length });
    const before = time;
    time = budget.now();
    // A turn of a huge level is slow enough to need the clock after every position.
    stride = time - before > 2 ? 1 : Math.min(stride * 2, STRIDE);
  }
  if (search.best) return verified(scene, search.best, search.isProved ? 'optimal' : 'found');
  return { status: search.isProved ? 'unsolvable' : 'unknown' };
}

/** `shortest` spends its budget on a proof. `quick` stops soon after the first solution, which suits a hint. */
export const solver: Solver<Scene> = {
  metrics: ['moves'],
  algorithms: ['shortest', 'quick'],
  async solve(scene, request, budget) {
    if (scene.status === 'won') return { status: 'optimal', length: 0, moves: [] };
    if (scene.status === 'tooComplex') return { status: 'unsolvable', reason: problems.tooComplex().toJSON() };
    if (scene.status === 'ended') return { status: 'unsolvable', reason: problems.alreadyEnded().toJSON() };
    return run(scene, request, budget);
  },
};
