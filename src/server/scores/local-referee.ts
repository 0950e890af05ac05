import type { Referee } from './referee.ts';
import { deal, judge } from './referee-thread.ts';

/** Works on the calling thread, for a server run from source: a worker can load only the built file. */
export const localReferee: Referee = { deal, judge, close: async () => {} };
