import { nounsIn } from '../engine/conditions.ts';
import { BY_PLACE } from '../engine/habit.ts';
import type { Plugin } from '../engine/plugin.ts';

export const lonely: Plugin = {
  words: ['LONELY'],
  habits: { LONELY: BY_PLACE },
  conditions: {
    LONELY(view, piece, { negated }) {
      if (piece === view.level) return negated;
      const others = nounsIn(view, piece, [piece.cell]).length;
      view.spend(1 + others);
      return (others === 0) !== negated;
    },
  },
};
