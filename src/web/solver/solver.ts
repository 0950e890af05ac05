import { proxy } from 'comlink';
import type { Generated, GenerateRequest } from '../../core/game.ts';
import type { StageAnswer } from '../../core/method.ts';
import type { Review } from '../../core/review.ts';
import type { Answer, Progress } from '../../core/solver.ts';
import type { PlayQuestion, Question, SolverApi, StageQuestion } from './solver.worker.ts';
import { WorkerClient } from './worker-client.ts';

export const newSolverWorker = (): WorkerClient<SolverApi> =>
  new WorkerClient(() => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }));

const client = newSolverWorker();

export function solve(
  question: Question,
  signal?: AbortSignal,
  onProgress: (progress: Progress) => void = () => {},
): Promise<Answer> {
  return client.call((remote) => remote.solve(question, proxy(onProgress)), signal);
}

export function findStage(question: StageQuestion, signal?: AbortSignal): Promise<StageAnswer> {
  return client.call((remote) => remote.findStage(question), signal);
}

export function reviewStages(question: PlayQuestion, signal?: AbortSignal): Promise<Review> {
  return client.call((remote) => remote.reviewStages(question), signal);
}

export function generate(game: string, request: GenerateRequest, signal?: AbortSignal): Promise<Generated> {
  return client.call((remote) => remote.generate(game, request), signal);
}
