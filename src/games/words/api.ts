import type { Verdict } from '../../core/check.ts';
import { type CheckOptions, checkText, type Solution, type SolveOptions, solveText } from '../../core/library.ts';
import { words } from './rules.ts';
import { solver } from './solve.ts';

export type { Verdict } from '../../core/check.ts';
export type { Generated, GenerateRequest } from '../../core/game.ts';
export type { CheckOptions, Solution, SolveOptions } from '../../core/library.ts';
export { Problem } from '../../core/problem.ts';
export { generate } from './generate.ts';

/** Solves a level such as `CAT IS YOU . FLAG IS WIN/cat . . . . . flag`. Rejects with a `Problem` if it cannot be read. */
export const solve = (puzzle: string, options?: SolveOptions): Promise<Solution> =>
  solveText(words, solver, puzzle, options);

/** Plays moves such as `RRU2W` and says how they end. */
export const check = (puzzle: string, moves: string, options?: CheckOptions): Verdict =>
  checkText(words, puzzle, moves, options);
