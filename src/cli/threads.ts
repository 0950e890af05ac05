import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import type { Threads } from '../core/solver.ts';
import type { ThreadJob } from './solver-thread.ts';

/** Each thread costs a start and a heap of its own, which more than this many do not repay. */
const MAX_THREADS = 16;

async function startPool(count: number): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  const filename = new URL('./solver-thread.js', import.meta.url).href;
  return new Piscina({ filename, minThreads: count, maxThreads: count });
}

/** A thread for each core but the caller's. None starts before the first task, and idle ones let the process end. */
export function solverThreads(game: string): Threads | undefined {
  const count = Math.min(availableParallelism(), MAX_THREADS) - 1;
  if (count === 0) return undefined;
  let starting: Promise<Piscina> | undefined;
  let pool: Piscina | undefined;
  return {
    count,
    async run(task) {
      starting ??= startPool(count);
      // Once the pool is there, a task must leave at once: the caller goes on to work without yielding.
      pool ??= await starting;
      return pool.run({ game, task } satisfies ThreadJob);
    },
  };
}
