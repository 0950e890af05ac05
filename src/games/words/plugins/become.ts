import type { Piece } from '../engine/board.ts';
import { BY_PLACE } from '../engine/habit.ts';
import { trait } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';
import type { Targets, View } from '../engine/view.ts';
import { mayChange, turnInto } from './transform.ts';

const IS = trait('IS');
const BECOME = trait('BECOME');

/** What a unit becomes. X IS NOT A forbids A here too. */
export function becomings(view: View, piece: Piece): Targets {
  const own = view.targets(piece, BECOME);
  const denied = [...own.denied, ...view.targets(piece, IS).denied].filter((noun) => noun !== piece.noun);
  return { granted: own.granted.filter((noun) => !denied.includes(noun)), denied };
}

export const become: Plugin = {
  words: ['BECOME'],
  habits: { BECOME: BY_PLACE },
  checks: {
    transform(view, ask) {
      for (const piece of view.subjects(BECOME)) {
        if (mayChange(view, piece)) turnInto(view, ask, piece, becomings(view, piece));
      }
    },
  },
};
