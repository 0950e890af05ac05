import { eachWith } from '../engine/habit.ts';
import { trait } from '../engine/lexicon.ts';
import type { Gait, Mover, Plugin } from '../engine/plugin.ts';
import type { View } from '../engine/view.ts';
import { NUDGES } from '../vocabulary.ts';

const SLIDING: Gait = { keepsFacing: true };

function nudged(direction: number): (view: View) => Mover[] {
  const nudge = trait(NUDGES[direction]);
  return (view) =>
    view.movers(nudge).map((piece) => ({ piece, direction, steps: view.count(piece, nudge), gait: SLIDING }));
}

export const nudge: Plugin = {
  words: NUDGES,
  habits: eachWith(NUDGES, { isFaceless: true }),
  movers: { nudgeRight: nudged(0), nudgeUp: nudged(1), nudgeLeft: nudged(2), nudgeDown: nudged(3) },
};
