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
import { formatCommonCode, formatShortCode, parseCode } from './codes.ts';
import { generate as generator } from './generate.ts';
import { formatBoard, parseBoard } from './notation.ts';
import { klotski } from './rules.ts';
import { solver } from './solve/index.ts';

export type { Verdict } from '../../core/check.ts';
export type { Generated, GenerateRequest } from '../../core/game.ts';
export type { CheckOptions, Solution, SolveOptions } from '../../core/library.ts';
export { Problem } from '../../core/problem.ts';

/** Solves a layout such as `aXXb/aXXb/cdde/cfge/h..i`. Rejects with a `Problem` if it cannot be read. */
export const solve = (puzzle: string, options?: SolveOptions): Promise<Solution> =>
  solveText(klotski, solver, puzzle, options);

/** Plays moves such as `gDL fR` and says how they end. */
export const check = (puzzle: string, moves: string, options?: CheckOptions): Verdict =>
  checkText(klotski, puzzle, moves, options);

/** The same request gives the same puzzle. Rejects with a `Problem` if it cannot be met. */
export const generate = (request: GenerateRequest): Promise<Generated> => generateText(generator, request);

/** The layout that a code stands for. Five characters are a short code; anything else is a common code. */
export const fromCode = (code: string): string => formatBoard(parseCode(code));

/** A layout's two public codes. Only traditional boards with two or more empty cells have them. */
export function toCodes(puzzle: string): { readonly common: string; readonly short: string } | undefined {
  const board = parseBoard(puzzle);
  const [common, short] = [formatCommonCode(board), formatShortCode(board)];
  return common && short ? { common, short } : undefined;
}
