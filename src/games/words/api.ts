import type { Verdict } from '../../core/check.ts';
import type { Generated, GenerateRequest } from '../../core/game.ts';
import {
  type CheckOptions,
  checkText,
  generateText,
  type Solution,
  type SolveOptions,
  solveText,
} from '../../core/library.ts';
import { generate as generator } from './generate.ts';
import { words } from './rules.ts';
import { solver } from './solve/index.ts';

export type { Verdict } from '../../core/check.ts';
export type { Generated, GenerateRequest } from '../../core/game.ts';
export type { CheckOptions, Solution, SolveOptions } from '../../core/library.ts';
export { Problem } from '../../core/problem.ts';

/** Solves a level such as `CAT IS YOU . FLAG IS WIN/cat . . . . . flag`. Rejects with a `Problem` if it cannot be read. */
export const solve = (puzzle: string, options?: SolveOptions): Promise<Solution> =>
  solveText(words, solver, puzzle, options);

/** Plays moves such as `RRU2W` and says how they end. */
export const check = (puzzle: string, moves: string, options?: CheckOptions): Verdict =>
  checkText(words, puzzle, moves, options);

/** The same request gives the same puzzle. Rejects with a `Problem` if it cannot be met. */
export const generate = (request: GenerateRequest): Promise<Generated> => generateText(generator, request);
