import { BY_PLACE, eachWith } from '../engine/habit.ts';
import { clockwise, trait } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';

const TURN = trait('TURN');
const DETURN = trait('DETURN');

export const turn: Plugin = {
  words: ['TURN', 'DETURN'],
  habits: eachWith(['TURN', 'DETURN'], BY_PLACE),
  checks: {
    turn(view, ask) {
      for (const piece of new Set([...view.all(TURN), ...view.all(DETURN)])) {
        const quarters = view.count(piece, TURN) - view.count(piece, DETURN);
        if (!view.isResting(piece)) ask.face(piece, clockwise(piece.facing, quarters));
      }
    },
  },
};
