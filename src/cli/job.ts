import { type Solution, type SolveOptions, solveText } from '../core/library.ts';
import { MEGABYTE } from '../core/solver.ts';
import { findGame } from '../games/index.ts';

/** What one of many threads may take. */
const BYTES = 128 * MEGABYTE;

/** Puzzles that several threads work through. Each is known to be valid. */
export interface Job {
  readonly game: string;
  readonly puzzles: readonly { readonly puzzle: string; readonly goal?: string }[];
  readonly options: SolveOptions;
  /** Shared: the index of the first puzzle that no thread has taken. */
  readonly next: Int32Array;
}

export interface Done {
  readonly index: number;
  readonly solution: Solution;
}

/** Takes a puzzle and solves it, if any is left. */
export async function solveNext({ game, puzzles, options, next }: Job): Promise<Done | undefined> {
  const entry = findGame(game);
  const [rules, solver] = await Promise.all([entry.rules(), entry.solver?.()]);
  const index = Atomics.add(next, 0, 1);
  if (index >= puzzles.length || !solver || rules.kind !== 'puzzle') return undefined;
  const { puzzle, goal } = puzzles[index];
  return { index, solution: await solveText(rules, solver, puzzle, { ...options, goal }, { bytes: BYTES }) };
}
