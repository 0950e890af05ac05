import { type PuzzleRules, startPuzzle } from './game.ts';
import {
  algorithmsOf,
  checkMethodSuits,
  choose,
  DEFAULT_SECONDS,
  defaultBudget,
  rulesTowards,
  type SolveOptions,
} from './library.ts';
import { METHOD, type WholeMethod } from './method.ts';
import { problems } from './problems.ts';
import { type Review, reviewByMethod, reviewPlay } from './review.ts';
import type { Answer, Progress, SolveRequest, Solver } from './solver.ts';

/** The part of the remaining time that one search may take, so that a hard position leaves time for the others. */
const SHARE_OF_TIME = 1 / 4;

/** A review as plain data. */
export interface Report {
  readonly length: number;
  readonly best: number | null;
  readonly exact: boolean;
  readonly lost: readonly (number | null)[];
  readonly moves: readonly string[];
  readonly better: readonly (string | null)[];
  readonly distances: readonly (number | null)[];
  readonly fatal: number | null;
  /** By a method: the stages that the play took, each with the moves played in it. */
  readonly stages?: readonly { readonly tiles?: readonly number[]; readonly moves: string; readonly lost: number }[];
}

/** Searches that together end `milliseconds` from now. The clock stops only for the building of tables. */
function solveWithin<State>(
  solver: Solver<State>,
  request: SolveRequest,
  milliseconds: number,
): (state: State) => Promise<Answer> {
  const { now } = defaultBudget(milliseconds);
  let deadline = now() + milliseconds;
  return async (state) => {
    const began = now();
    const allowed = (deadline - began) * SHARE_OF_TIME;
    if (allowed < 1) return { status: 'unknown' };
    let builtTables = false;
    const onProgress = ({ phase }: Progress): void => {
      builtTables ||= phase === 'tables';
    };
    const answer = await solver.solve(state, request, { ...defaultBudget(allowed), onProgress });
    if (builtTables) deadline += Math.max(0, now() - began - allowed);
    return answer;
  };
}

export function reportOf(rules: PuzzleRules, { moves, best, exact, lost, positions, fatal, stages }: Review): Report {
  const distances = positions.map(({ distance }) => distance ?? null);
  const better = moves.map((_, at) => positions[at].better ?? null);
  const report = { length: moves.length, best, exact, lost, moves, better, distances, fatal: fatal ?? null };
  const played = stages?.map(({ tiles, from, to }) => ({
    tiles,
    moves: rules.formatMoves(moves.slice(from, to)),
    lost: lost.slice(from, to).reduce((sum: number, cost) => sum + (cost ?? 0), 0),
  }));
  return played ? { ...report, stages: played } : report;
}

interface Helpers<State> {
  readonly method?: WholeMethod<State>;
  /** Hears how many positions are still to be searched. */
  onPending?(count: number): void;
}

/** Text in, a finished review out: what `fewmoves/<game>` and the command share. */
export async function reviewText<State>(
  rules: PuzzleRules<State>,
  solver: Solver<State>,
  { puzzle, moves }: { readonly puzzle: string; readonly moves: string },
  { seconds = DEFAULT_SECONDS, goal, ...options }: SolveOptions = {},
  { method, onPending }: Helpers<State> = {},
): Promise<Review<State>> {
  if (!(seconds > 0)) throw problems.notPositive({ option: 'seconds' });
  const metric = choose('metric', options.metric, solver.metrics);
  const algorithm = choose('algorithm', options.algorithm, algorithmsOf(solver, method));
  const played = rulesTowards(rules, goal);
  const play = { start: startPuzzle(played, puzzle), moves: rules.parseMoves(moves) };
  if (method && algorithm === METHOD) {
    checkMethodSuits(rules, { metric, goal });
    return reviewByMethod(rules, method, play);
  }
  const solve = solveWithin(solver, { metric, algorithm, goal }, 1000 * seconds);
  const reviews = reviewPlay(played, { ...play, metric, solve });
  for (;;) {
    const review = (await reviews.next()).value as Review<State>;
    if (review.pending === 0) return review;
    onPending?.(review.pending);
  }
}
