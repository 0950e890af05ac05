import type { ProblemData } from './problem.ts';

export type Answer =
  /** `optimal` is proved shortest. `moves` are as `parseMoves` gives them. */
  | { readonly status: 'optimal' | 'found'; readonly length: number; readonly moves: readonly string[] }
  /** Proved impossible. */
  | { readonly status: 'unsolvable'; readonly reason?: ProblemData }
  /** The budget ran out. */
  | { readonly status: 'unknown' };

export interface Progress {
  readonly phase: 'tables' | 'search';
  /** Positions looked at so far. */
  readonly positions: number;
  /** The length of the best solution so far. */
  readonly best?: number;
}

/** Other threads, each of which runs the same solver's `work`. */
export interface Threads {
  readonly count: number;
  run(task: unknown): Promise<unknown>;
}

/** What a solver may spend. It has no clock or threads but these. */
export interface Budget {
  /** Bounds the search, not the building of tables. */
  readonly milliseconds: number;
  readonly bytes: number;
  now(): number;
  readonly threads?: Threads;
  /** May be called often; the listener throttles. */
  onProgress?(progress: Progress): void;
}

export interface SolveRequest {
  readonly metric: string;
  readonly algorithm?: string;
  /** A position to reach in place of the usual goal, for a game whose rules have `towards`. */
  readonly goal?: string;
  /** The move just played. Where continuing it is free, a solver prefers an equally short answer that does. */
  readonly lastMove?: string;
  /** In a game whose rules change: a rule, such as ROCK IS PUSH, that must never be in force on the way. */
  readonly without?: string;
}

export interface Solver<State = unknown> {
  /** The metrics it can minimise, the default first. */
  readonly metrics: readonly [string, ...string[]];
  /** The values of `SolveRequest.algorithm`, the default first. */
  readonly algorithms: readonly [string, ...string[]];
  solve(state: State, request: SolveRequest, budget: Budget): Promise<Answer>;
  /** The far end of `Threads.run`. */
  work?(task: unknown, now: () => number): unknown;
  /** Whether a file of such puzzles goes quicker with each on one thread, side by side, than with all threads on each. */
  suitsOneThread?(state: State): boolean;
}

export const MEGABYTE = 2 ** 20;
