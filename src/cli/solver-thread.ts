// The entry point of each thread that `solverThreads` starts.
import { findGame } from '../games/index.ts';

export interface ThreadJob {
  readonly game: string;
  readonly task: unknown;
}

export default async function work({ game, task }: ThreadJob): Promise<unknown> {
  const solver = await findGame(game).solver?.();
  return solver?.work?.(task, () => performance.now());
}
