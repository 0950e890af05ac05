import { bits, WAIT } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';

const YOU = bits('YOU');

export const you: Plugin = {
  words: ['YOU'],
  movers: {
    you: (view) =>
      view.input === WAIT ? [] : view.all(YOU).map((piece) => ({ piece, direction: view.input, steps: 1 })),
  },
};
