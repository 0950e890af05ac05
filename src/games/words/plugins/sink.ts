import { bits } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';

const SINK = bits('SINK');

export const sink: Plugin = {
  words: ['SINK'],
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
