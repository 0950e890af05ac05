import { expose } from 'comlink';
import { chanceOfClear } from '../../../../games/blocks/clear/chance.ts';
import { dealClear } from '../../../../games/blocks/clear/trainer.ts';
import type { KickSet } from '../../../../games/blocks/kicks.ts';
import type { LiveState } from '../../../../games/blocks/state.ts';
import { reply } from '../../../solver/worker-client.ts';

const MILLISECONDS = 3000;

const api = {
  chance(state: LiveState, mostPieces?: number) {
    const deadline = performance.now() + MILLISECONDS;
    return reply(() => chanceOfClear(state, () => performance.now() > deadline, mostPieces));
  },
  deal: (seed: string, pieces: number, kicks: KickSet) => reply(() => dealClear(seed, pieces, kicks)),
};

export type ClearApi = typeof api;
expose(api);
