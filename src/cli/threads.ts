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

/** A thread for each core, if there are several. None starts before the first task, and idle ones let the process end. */
export function solverThreads(game: string): Threads | undefined {
  const count = Math.min(availableParallelism(), MAX_THREADS);
  if (count < 2) return undefined;
  let pool: Promise<Piscina> | undefined;
  return {
    count,
    async run(task) {
      pool ??= startPool(count);
      return (await pool).run({ game, task } satisfies ThreadJob);
    },
  };
}
