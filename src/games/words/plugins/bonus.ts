import { BY_PLACE } from '../engine/habit.ts';
import { trait } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';

const YOU = trait('YOU');
const BONUS = trait('BONUS');

export const bonus: Plugin = {
  words: ['BONUS'],
  habits: { BONUS: { ...BY_PLACE, met: 'acts', partners: ['YOU'] } },
  checks: {
    bonus(view, ask) {
      for (const piece of view.all(BONUS)) if (view.touches(piece, YOU)) ask.destroy(piece, 'bonus');
    },
  },
};
