import { type Remote, wrap } from 'comlink';
import { defineProblems, Problem, type ProblemData } from '../../core/problem.ts';
import { nextTask } from '../platform/next-task.ts';

/** A thrown `Problem` would lose its wording on the way out of a worker, so it travels as data. */
export type Reply<Value> = { readonly value: Value } | { readonly problem: ProblemData };

const problems = defineProblems('worker', {
  failed: () => ({
    en: 'The solver stopped, perhaps for lack of memory. Your game is safe: try again.',
    zh: '电脑算到一半停下了，可能是内存不够。进度不受影响，请重试。',
  }),
});

interface Running<Api> {
  readonly remote: Remote<Api>;
  /** Rejects when the worker ends, for any reason. */
  readonly ended: Promise<never>;
  end(reason: unknown): void;
}

/** A worker that starts at its first call and then stays, so that its tables are built once. Calls take turns. */
export class WorkerClient<Api> {
  readonly #spawn: () => Worker;
  #running: Running<Api> | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(spawn: () => Worker) {
    this.#spawn = spawn;
  }

  /** A search never yields, so aborting a call that has begun ends the worker. It rejects with the signal's reason. */
  call<Value>(request: (remote: Remote<Api>) => Promise<Reply<Value>>, signal?: AbortSignal): Promise<Value> {
    const result = this.#queue.then(async () => {
      // Starting a worker is too slow to share a task with the key press that asked for it.
      if (!this.#running) await nextTask();
      signal?.throwIfAborted();
      this.#running ??= this.#start();
      const { remote, ended, end } = this.#running;
      const abort = (): void => end(signal?.reason);
      signal?.addEventListener('abort', abort);
      const reply = await Promise.race([request(remote), ended]).finally(() =>
        signal?.removeEventListener('abort', abort),
      );
      if ('problem' in reply) throw new Problem(reply.problem);
      return reply.value;
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  close(): void {
    this.#running?.end(new DOMException('The worker was closed', 'AbortError'));
  }

  #start(): Running<Api> {
    const worker = this.#spawn();
    let end: Running<Api>['end'] = () => {};
    const ended = new Promise<never>((_resolve, reject) => {
      end = (reason) => {
        worker.terminate();
        this.#running = undefined;
        reject(reason);
      };
    });
    ended.catch(() => {});
    worker.onerror = () => end(problems.failed());
    return { remote: wrap<Api>(worker), ended, end };
  }
}

/** The worker's side of a call. */
export async function reply<Value>(work: () => Value | Promise<Value>): Promise<Reply<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    if (error instanceof Problem) return { problem: error.toJSON() };
    console.error(error);
    return { problem: problems.failed().toJSON() };
  }
}
