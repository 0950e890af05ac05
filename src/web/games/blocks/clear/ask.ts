import type { Chance } from '../../../../games/blocks/clear/chance.ts';
import type { KickSet } from '../../../../games/blocks/kicks.ts';
import type { PracticeSetup } from '../../../../games/blocks/setup.ts';
import type { LiveState } from '../../../../games/blocks/state.ts';
import { WorkerClient } from '../../../solver/worker-client.ts';
import type { ClearApi } from './clear.worker.ts';

/** Apart from the bot's, since a new position ends the search of the last one, and the worker with it. */
const client = new WorkerClient<ClearApi>(
  () => new Worker(new URL('./clear.worker.ts', import.meta.url), { type: 'module' }),
);

export const askForChance = (state: LiveState, signal: AbortSignal, mostPieces?: number): Promise<Chance | null> =>
  client.call((remote) => remote.chance({ ...state, history: null }, mostPieces), signal);

export const askForPosition = (seed: string, pieces: number, kicks: KickSet): Promise<PracticeSetup> =>
  client.call((remote) => remote.deal(seed, pieces, kicks));
