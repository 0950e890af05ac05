import { expose } from 'comlink';
import { type Generated, type GenerateRequest, type Setup, stateAfter } from '../../core/game.ts';
import { Problem } from '../../core/problem.ts';
import { problems } from '../../core/problems.ts';
import { type Answer, MEGABYTE, type Progress } from '../../core/solver.ts';
import { findGame } from '../../games/index.ts';
import { type Reply, reply } from './worker-client.ts';

/** A position is sent as its start and its moves, since its text may leave out hidden state. */
export interface Question {
  readonly game: string;
  readonly setup: Setup;
  readonly moves: readonly string[];
  /** Counts the next move in full, even if it carries on the last. */
  readonly isFresh?: boolean;
  readonly milliseconds: number;
  readonly algorithm?: string;
}

const PROGRESS_INTERVAL = 150;

async function solve(question: Question, report: (progress: Progress) => void): Promise<Answer> {
  const { game, setup, moves, isFresh, milliseconds, algorithm } = question;
  const entry = findGame(game);
  const [rules, solver] = await Promise.all([entry.rules(), entry.solver?.()]);
  if (!solver) throw problems.unknownGame({ game });
  const state = stateAfter(rules, rules.start(setup), moves);

  let reportedAt = 0;
  const now = (): number => performance.now();
  const onProgress = (progress: Progress): void => {
    if (now() - reportedAt < PROGRESS_INTERVAL) return;
    reportedAt = now();
    report(progress);
  };
  const request = { metric: solver.metrics[0], algorithm, lastMove: isFresh ? undefined : moves.at(-1) };
  const answer = await solver.solve(state, request, { milliseconds, bytes: 128 * MEGABYTE, now, onProgress });
  const hasError = answer.status === 'unsolvable' && answer.reason instanceof Problem;
  return hasError ? { ...answer, reason: answer.reason.toJSON() } : answer;
}

async function generate(game: string, request: GenerateRequest): Promise<Generated> {
  const generator = await findGame(game).generator?.();
  if (!generator) throw problems.unknownGame({ game });
  return generator(request);
}

const api = {
  solve: (question: Question, report: (progress: Progress) => void): Promise<Reply<Answer>> =>
    reply(() => solve(question, report)),
  generate: (game: string, request: GenerateRequest): Promise<Reply<Generated>> => reply(() => generate(game, request)),
};

export type SolverApi = typeof api;
expose(api);
