import { bits } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';

const YOU = bits('YOU');
const DEFEAT = bits('DEFEAT');

export const defeat: Plugin = {
  words: ['DEFEAT'],
  checks: {
    defeat(view, ask) {
      for (const piece of view.all(YOU)) if (view.touches(piece, DEFEAT)) ask.destroy(piece, 'defeat');
    },
  },
};
