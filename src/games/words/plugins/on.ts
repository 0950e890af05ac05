import { everyNoun, finding, nounsIn } from '../engine/conditions.ts';
import { BY_PLACE } from '../engine/habit.ts';
import type { Plugin } from '../engine/plugin.ts';

export const on: Plugin = {
  words: ['ON'],
  habits: { ON: BY_PLACE },
  conditions: { ON: finding((view, piece) => nounsIn(view, piece, [piece.cell]), everyNoun) },
};
