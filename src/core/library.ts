import { checkSolution, type Verdict } from './check.ts';
import { type Generated, type GenerateRequest, type Generator, type PuzzleRules, startPuzzle } from './game.ts';
import type { Bilingual } from './language.ts';
import { METHOD, type WholeMethod } from './method.ts';
import { excerpt } from './problem.ts';
import { problems } from './problems.ts';
import { type Answer, type Budget, MEGABYTE, type Solver } from './solver.ts';

export interface CheckOptions {
  readonly metric?: string;
  /** For Picture Slide: the board to reach, in place of the tiles in order. */
  readonly goal?: string;
}

export interface SolveOptions extends CheckOptions {
  readonly algorithm?: string;
  /** Bounds the search, not the building of tables. Default 10. */
  readonly seconds?: number;
}

export interface SolutionStage {
  readonly tiles?: readonly number[];
  readonly moves: string;
  readonly goal: Bilingual;
}

/** An answer with its moves written in the game's notation. */
export type Solution =
  | {
      readonly status: 'optimal' | 'found';
      readonly length: number;
      readonly moves: string;
      /** By a method only. */
      readonly stages?: readonly SolutionStage[];
    }
  | Extract<Answer, { status: 'unsolvable' | 'unknown' }>;

/** `value` if it is one of `choices`, and the first of them if it is left out. */
export function choose(option: string, value: string | undefined, choices: readonly string[]): string {
  if (value === undefined) return choices[0];
  if (choices.includes(value)) return value;
  throw problems.unknownChoice({ option, value: excerpt(value), choices: choices.join(', ') });
}

export const DEFAULT_SECONDS = 10;

/** The one place in core that reads a clock. */
export function defaultBudget(milliseconds: number): Budget {
  return { milliseconds, bytes: 1024 * MEGABYTE, now: () => performance.now() };
}

export const algorithmsOf = (solver: Pick<Solver, 'algorithms'>, method: object | undefined): readonly string[] =>
  method ? [...solver.algorithms, METHOD] : solver.algorithms;

/** The rules by which `goal` wins, if one is given. */
export function rulesTowards<State>(rules: PuzzleRules<State>, goal: string | undefined): PuzzleRules<State> {
  if (goal === undefined) return rules;
  if (!rules.towards) throw problems.fixedGoal({ game: rules.id });
  return rules.towards(goal);
}

/** A method is taught for one goal, and counts as the game does by default. */
export function checkMethodSuits(rules: PuzzleRules, { metric = rules.metrics[0], goal }: CheckOptions): void {
  if (metric !== rules.metrics[0]) throw problems.methodMetric({ metric });
  if (goal !== undefined && rules.outcome(startPuzzle(rules, goal)) !== 'won') throw problems.methodGoal();
}

function solveInStages<State>(rules: PuzzleRules<State>, method: WholeMethod<State>, start: State): Solution {
  const answer = method.solve(start);
  if (answer.status === 'unsolvable') return answer;
  const all = answer.stages.flatMap(({ moves }) => moves);
  const stages = answer.stages.map(({ tiles, moves, goal }) => ({ tiles, moves: rules.formatMoves(moves), goal }));
  return { status: 'found', length: all.length, moves: rules.formatMoves(all), stages };
}

/** Text in, text out: what `fewmoves/<game>` and the command share. */
export async function solveText<State>(
  rules: PuzzleRules<State>,
  solver: Solver<State>,
  puzzle: string,
  { metric, algorithm, goal, seconds = DEFAULT_SECONDS }: SolveOptions = {},
  {
    method,
    ...extras
  }: Partial<Pick<Budget, 'bytes' | 'threads' | 'onProgress'>> & { readonly method?: WholeMethod<State> } = {},
): Promise<Solution> {
  if (!(seconds > 0)) throw problems.notPositive({ option: 'seconds' });
  const request = {
    metric: choose('metric', metric, solver.metrics),
    algorithm: choose('algorithm', algorithm, algorithmsOf(solver, method)),
    goal,
  };
  const start = startPuzzle(rulesTowards(rules, goal), puzzle);
  if (method && request.algorithm === METHOD) {
    checkMethodSuits(rules, request);
    return solveInStages(rules, method, start);
  }
  const budget = { ...defaultBudget(seconds * 1000), ...extras };
  const answer = await solver.solve(start, request, budget);
  return 'moves' in answer ? { ...answer, moves: rules.formatMoves(answer.moves) } : answer;
}

export function checkText(
  rules: PuzzleRules,
  puzzle: string,
  moves: string,
  { metric, goal }: CheckOptions = {},
): Verdict {
  return checkSolution(rulesTowards(rules, goal), puzzle, moves, choose('metric', metric, rules.metrics));
}

/** A caller without types may well pass a number, or no seed at all. */
export async function generateText(generator: Generator, request: GenerateRequest): Promise<Generated> {
  const seed: unknown = request?.seed;
  if (typeof seed !== 'string' && typeof seed !== 'number') throw problems.noSeed();
  return generator({ ...request, seed: String(seed) });
}
