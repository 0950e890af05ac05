import { BY_PLACE } from '../engine/habit.ts';
import { trait } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';

const YOU = trait('YOU');
const DEFEAT = trait('DEFEAT');
const WEAK = trait('WEAK');

export const defeat1: Plugin = {
  words: ['DEFEAT'],
  habits: { DEFEAT: { ...BY_PLACE, met: 'acts', partners: ['YOU'] } },
  checks: {
    defeat(view, ask) {
      for (const piece of view.all(YOU)) if (view.touches(piece, DEFEAT)) ask.destroy(piece, 'defeat');
    },
  },
};

/** What is WEAK defeats others only if it is shielded. */
export const defeat2: Plugin = {
  ...defeat1,
  checks: {
    defeat(view, ask) {
      for (const piece of view.all(YOU)) {
        for (const other of view.at(piece.cell)) {
          if (!view.is(other, DEFEAT) || !view.onSameLayer(piece, other)) continue;
          if (other === piece || !view.is(other, WEAK) || view.isShielded(other)) ask.destroy(piece, 'defeat');
        }
      }
    },
  },
};
