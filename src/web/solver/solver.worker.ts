import { expose } from 'comlink';
import { answerExercise, dealExercise, type Exercise, type ExerciseRequest } from '../../core/exercise.ts';
import { type Generated, type GenerateRequest, type Setup, stateAfter } from '../../core/game.ts';
import { type StageAnswer, wholeMethodOf } from '../../core/method.ts';
import { Problem } from '../../core/problem.ts';
import { problems } from '../../core/problems.ts';
import { type Review, reviewByMethod } from '../../core/review.ts';
import { type Answer, type Budget, MEGABYTE, type Progress } from '../../core/solver.ts';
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
  /** For a search that is worth more memory than usual. */
  readonly megabytes?: number;
  readonly algorithm?: string;
  /** See `SolveRequest`. */
  readonly without?: string;
}

export type PlayQuestion = Pick<Question, 'game' | 'setup' | 'moves'>;

export interface StageQuestion extends PlayQuestion {
  readonly milliseconds: number;
  readonly solution?: readonly string[];
}

const PROGRESS_INTERVAL = 150;

const now = (): number => performance.now();
const budgetOf = (milliseconds: number, megabytes = 128): Budget => ({
  milliseconds,
  bytes: megabytes * MEGABYTE,
  now,
});

/** A `Problem` would lose its wording on the way out. */
function asData<Given extends Answer | StageAnswer>(answer: Given): Given {
  const hasError = answer.status === 'unsolvable' && answer.reason instanceof Problem;
  return hasError ? { ...answer, reason: answer.reason.toJSON() } : answer;
}

async function solve(question: Question, report: (progress: Progress) => void): Promise<Answer> {
  const { game, setup, moves, isFresh, milliseconds, algorithm, without } = question;
  const entry = findGame(game);
  const [rules, solver] = await Promise.all([entry.rules(), entry.solver?.()]);
  if (!solver) throw problems.unknownGame({ game });
  const state = stateAfter(rules, rules.start(setup), moves);

  let reportedAt = 0;
  const onProgress = (progress: Progress): void => {
    if (now() - reportedAt < PROGRESS_INTERVAL) return;
    reportedAt = now();
    report(progress);
  };
  const request = { metric: solver.metrics[0], algorithm, without, lastMove: isFresh ? undefined : moves.at(-1) };
  return asData(await solver.solve(state, request, { ...budgetOf(milliseconds, question.megabytes), onProgress }));
}

async function findStage({ game, setup, moves, solution, milliseconds }: StageQuestion): Promise<StageAnswer> {
  const entry = findGame(game);
  const [rules, method] = await Promise.all([entry.rules(), entry.method?.load()]);
  if (!method) throw problems.unknownGame({ game });
  const state = stateAfter(rules, rules.start(setup), moves);
  return asData(await method.stage(state, { solution }, budgetOf(milliseconds)));
}

async function reviewStages({ game, setup, moves }: PlayQuestion): Promise<Review> {
  const entry = findGame(game);
  const [rules, method] = await Promise.all([entry.rules(), wholeMethodOf(entry.method)]);
  if (!method || rules.kind !== 'puzzle') throw problems.unknownGame({ game });
  return reviewByMethod(rules, method, { start: rules.start(setup), moves });
}

async function generate(game: string, request: GenerateRequest): Promise<Generated> {
  const generator = await findGame(game).generator?.();
  if (!generator) throw problems.unknownGame({ game });
  return generator(request);
}

const api = {
  solve: (question: Question, report: (progress: Progress) => void): Promise<Reply<Answer>> =>
    reply(() => solve(question, report)),
  findStage: (question: StageQuestion): Promise<Reply<StageAnswer>> => reply(() => findStage(question)),
  reviewStages: (question: PlayQuestion): Promise<Reply<Review>> => reply(() => reviewStages(question)),
  generate: (game: string, request: GenerateRequest): Promise<Reply<Generated>> => reply(() => generate(game, request)),
  dealExercise: (game: string, request: ExerciseRequest): Promise<Reply<Exercise>> =>
    reply(() => dealExercise(findGame(game), request)),
  answerExercise: (game: string, puzzle: string): Promise<Reply<Exercise>> =>
    reply(() => answerExercise(findGame(game), puzzle)),
};

export type SolverApi = typeof api;
expose(api);
