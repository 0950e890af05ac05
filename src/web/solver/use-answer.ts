import type { PuzzleRules } from '../../core/game.ts';
import type { Answer } from '../../core/solver.ts';
import { type Loading, useLoading } from '../ui/use-loading.ts';
import { solve } from './solver.ts';

/** Long enough that a run of edits starts one search. */
const SETTLE_MILLISECONDS = 120;
export const PAR_MILLISECONDS = 2000;

export const settled = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, SETTLE_MILLISECONDS));

function solveStart(rules: PuzzleRules, puzzle: string, milliseconds: number, signal: AbortSignal): Promise<Answer> {
  const setup = { puzzle, rules: rules.version, options: {} };
  return solve({ game: rules.id, setup, moves: [], milliseconds }, signal);
}

const parOf = (answer: Answer | undefined): number | undefined =>
  answer?.status === 'optimal' ? answer.length : undefined;

/** The par that `usePar` would give. */
export const provePar = async (rules: PuzzleRules, puzzle: string, signal: AbortSignal): Promise<number | undefined> =>
  parOf(await solveStart(rules, puzzle, PAR_MILLISECONDS, signal));

/** Solves a puzzle from its start, beginning again whenever it changes. */
export function useAnswer(
  rules: PuzzleRules,
  puzzle: string | undefined,
  milliseconds: number,
): Loading<Answer | undefined> {
  return useLoading(puzzle ?? '', async (signal) => {
    if (puzzle === undefined) return undefined;
    await settled();
    return solveStart(rules, puzzle, milliseconds, signal);
  });
}

/** What a short search says of a puzzle that came without a par. `par` is set only once it is proved. */
export function usePar(rules: PuzzleRules, puzzle: string | undefined): { answer?: Answer; par?: number } {
  const solving = useAnswer(rules, puzzle, PAR_MILLISECONDS);
  const answer = solving.status === 'ready' ? solving.value : undefined;
  return { answer, par: parOf(answer) };
}
