import { finding, nounsIn, sidesOf } from '../engine/conditions.ts';
import { BY_PLACE } from '../engine/habit.ts';
import type { Plugin } from '../engine/plugin.ts';

export const nextTo: Plugin = {
  words: ['NEXTTO'],
  habits: { NEXTTO: BY_PLACE },
  conditions: { NEXTTO: finding((view, piece) => nounsIn(view, piece, sidesOf(view, piece))) },
};
