import { BY_PLACE } from '../engine/habit.ts';
import { trait } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';

const SINK = trait('SINK');

export const sink: Plugin = {
  words: ['SINK'],
  habits: { SINK: { ...BY_PLACE, met: 'acts', isTouchy: true } },
  checks: {
    sink(view, ask) {
      for (const piece of view.all(SINK)) {
        for (const other of view.touching(piece)) {
          ask.destroy(piece, 'sink');
          ask.destroy(other, 'sink');
        }
      }
    },
  },
};
