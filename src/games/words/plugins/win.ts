import { bits } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';

const YOU = bits('YOU');
const WIN = bits('WIN');

export const win: Plugin = {
  words: ['WIN'],
  checks: {
    win(view, ask) {
      for (const piece of view.all(YOU)) if (view.touches(piece, WIN)) ask.win();
    },
  },
};
