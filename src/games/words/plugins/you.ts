import { INERT } from '../engine/habit.ts';
import { trait, WAIT } from '../engine/lexicon.ts';
import { type Plugin, WALKING } from '../engine/plugin.ts';

const YOU = trait('YOU');

export const you: Plugin = {
  words: ['YOU'],
  habits: { YOU: INERT },
  movers: {
    you: (view) =>
      view.input === WAIT
        ? []
        : view.movers(YOU).map((piece) => ({ piece, direction: view.input, steps: 1, gait: WALKING })),
  },
};
