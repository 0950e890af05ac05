import { bits } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';

const MELT = bits('MELT');
const HOT = bits('HOT');

export const melt: Plugin = {
  words: ['MELT'],
  checks: {
    melt(view, ask) {
      for (const piece of view.all(MELT)) if (view.touches(piece, HOT)) ask.destroy(piece, 'melt');
    },
  },
};
