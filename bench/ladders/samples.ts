// Puzzles from the easiest to the hardest, dealt from a seed. None is a built-in level.
import type { Measurable } from '../../src/core/difficulty.ts';
import { type PuzzleRules, startPuzzle, stateAfter } from '../../src/core/game.ts';
import { MEGABYTE, type Solver } from '../../src/core/solver.ts';
import { generate as generateKlotski } from '../../src/games/klotski/generate.ts';
import { stagesOf } from '../../src/games/slide/method/index.ts';
import { slide } from '../../src/games/slide/rules.ts';
import { scramble } from '../../src/games/slide/scramble.ts';
import { solver as slideSolver } from '../../src/games/slide/solve/index.ts';
import { generate as generateWords } from '../../src/games/words/generate.ts';
import { words } from '../../src/games/words/rules.ts';
import { solver as wordsSolver } from '../../src/games/words/solve/index.ts';

/** `share` runs from 0 to 1. */
export type Sampler = (seed: string, share: number, index: number) => Promise<Measurable>;

async function solved<State>(
  rules: PuzzleRules<State>,
  solver: Solver<State>,
  puzzle: string,
): Promise<Required<Measurable>> {
  const budget = { milliseconds: 300, bytes: 256 * MEGABYTE, now: () => process.cpuUsage().user / 1000 };
  const answer = await solver.solve(startPuzzle(rules, puzzle), { metric: rules.metrics[0] }, budget);
  if (!('moves' in answer)) throw new Error(`No solution was found for ${puzzle}`);
  return { puzzle, solution: rules.formatMoves(answer.moves) };
}

/** One in four has a piece or two taken off, as the beginners' levels do. */
export const klotskiSample: Sampler = async (seed, share, index) => {
  const min = 4 + Math.floor(86 * share ** 1.5);
  const { puzzle } = await generateKlotski({ seed, par: { min, max: min + 3 } });
  return { puzzle: index % 4 === 3 ? puzzle.replace(index % 8 === 3 ? /b/g : /[cf]/g, '.') : puzzle };
};

/** A scramble that is played part of the way home, by the solver or by the lessons' method. */
export const slideSample: Sampler = async (seed, share, index) => {
  const side = 3 + (index % 3);
  const start = scramble(side, side, seed);
  const line =
    index % 2 === 0
      ? slide.parseMoves((await solved(slide, slideSolver, slide.position(start))).solution)
      : stagesOf(start).flatMap(({ moves }) => moves);
  const left = Math.max(3, Math.round(line.length * share ** 1.5));
  return solved(slide, slideSolver, slide.position(stateAfter(slide, start, line.slice(0, -left))));
};

export const wordsSample: Sampler = async (seed, share) => {
  const min = 6 + Math.floor(28 * share);
  return solved(words, wordsSolver, (await generateWords({ seed, par: { min, max: min + 4 } })).puzzle);
};
