import { eachWith } from '../engine/habit.ts';
import { FACINGS, trait } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';
import { FALLS } from '../vocabulary.ts';

const FALLING = FALLS.map(trait);
const ORDER = (['D', 'R', 'U', 'L'] as const).map((facing) => FACINGS.indexOf(facing));

/** Opposite falls cancel in pairs. */
export const fall: Plugin = {
  words: FALLS,
  habits: eachWith(FALLS, { isFaceless: true }),
  checks: {
    fall(view, ask) {
      for (const direction of ORDER) {
        const [along, against] = [FALLING[direction], FALLING[direction ^ 2]];
        for (const piece of view.movers(along)) {
          const isCancelled = view.is(piece, against) && view.count(piece, against) >= view.count(piece, along);
          if (!isCancelled) ask.drop(piece, view.wayOf(piece, direction));
        }
      }
    },
  },
};
