import { INERT } from '../engine/habit.ts';
import { trait } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';

const MELT = trait('MELT');
const HOT = trait('HOT');

export const melt: Plugin = {
  words: ['MELT'],
  habits: {
    HOT: { ...INERT, met: 'acts', partners: ['MELT'] },
    MELT: { ...INERT, met: 'acts', partners: ['HOT'] },
  },
  checks: {
    melt(view, ask) {
      for (const piece of view.all(MELT)) if (view.touches(piece, HOT)) ask.destroy(piece, 'melt');
    },
  },
};
