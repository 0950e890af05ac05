import type { LogEntry } from '../../../../core/log.ts';
import type { Choice, Plan } from '../../../../games/blocks/bot/choose.ts';
import type { PlayedPiece, Rating } from '../../../../games/blocks/bot/review.ts';
import type { BlocksState, LiveState } from '../../../../games/blocks/state.ts';
import { WorkerClient } from '../../../solver/worker-client.ts';
import type { BotApi } from './bot.worker.ts';

const client = new WorkerClient<BotApi>(
  () => new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' }),
);

/** The undo history is large, and nothing that the bot needs. */
export const askForHint = (state: BlocksState): Promise<Choice | null> =>
  client.call((remote) => remote.hint({ ...state, history: null }));

export const askForPlans = (state: LiveState, count: number): Promise<Plan[]> =>
  client.call((remote) => remote.plans(state, count));

export const askForRatings = (pieces: readonly PlayedPiece[], signal: AbortSignal): Promise<Rating[]> =>
  client.call((remote) => remote.rate(pieces), signal);

export const askForEntries = (state: BlocksState): Promise<LogEntry[]> =>
  client.call((remote) => remote.entries(state, state.options.bot));
