import { EventEmitter, once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Solution } from '../core/library.ts';
import { type Done, type Job, solveNext } from './job.ts';

/**
 * Yields each puzzle's solution in order. This thread and `others` more each take the next puzzle that is free, so one
 * that is slow to start, or meets a hard puzzle, holds nobody up.
 */
export async function* solveSideBySide(task: Omit<Job, 'next'>, others: number): AsyncGenerator<Solution, void> {
  const job: Job = { ...task, next: new Int32Array(new SharedArrayBuffer(4)) };
  const solutions = new Map<number, Solution>();
  const arrivals = new EventEmitter();
  const keep = ({ index, solution }: Done): void => {
    solutions.set(index, solution);
    arrivals.emit('arrival');
  };
  const url = new URL('./file-thread.js', import.meta.url);
  const workers = Array.from({ length: others }, () => new Worker(url, { workerData: job }).on('message', keep));

  for (let index = 0; index < job.puzzles.length; ) {
    const solution = solutions.get(index);
    if (solution) {
      solutions.delete(index++);
      if (index === job.puzzles.length) for (const worker of workers) void worker.terminate();
      yield solution;
    } else if (Atomics.load(job.next, 0) < job.puzzles.length) {
      const done = await solveNext(job);
      if (done) keep(done);
      // Lets the other threads' messages in.
      await setImmediate();
    } else await once(arrivals, 'arrival');
  }
}
