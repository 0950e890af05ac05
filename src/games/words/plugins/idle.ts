import { BY_PLACE } from '../engine/habit.ts';
import { WAIT } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';

export const idle: Plugin = {
  words: ['IDLE'],
  isWatchful: true,
  habits: { IDLE: BY_PLACE },
  start({ board, input }, ask) {
    const isIdle = input === WAIT;
    if (isIdle !== board.memory.isIdle) ask.remember({ isIdle });
  },
  conditions: { IDLE: ({ board }, _piece, { negated }) => board.memory.isIdle !== negated },
};
