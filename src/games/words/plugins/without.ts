import type { Piece } from '../engine/board.ts';
import { BY_PLACE } from '../engine/habit.ts';
import { EMPTY, LEVEL } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';
import { isNamedBy, type Named } from '../engine/rule.ts';
import type { View } from '../engine/view.ts';

/** How many units besides `piece` answer to a noun. The level itself always does to LEVEL. */
function countOthers(view: View, piece: Piece, named: Named): number {
  let count = named.noun === LEVEL && !named.negated ? 1 : 0;
  for (let noun = 0; noun < view.board.lexicon.nounCount; noun++) {
    if (!isNamedBy(noun, named)) continue;
    const units = view.unitsOf(noun).length;
    view.spend(noun === EMPTY ? view.board.stacks.length : 1);
    count += noun === piece.noun && piece !== view.level ? units - 1 : units;
  }
  return count;
}

/** A noun that is listed n times means fewer than n. NOT WITHOUT needs every noun there, not just one. */
export const without: Plugin = {
  words: ['WITHOUT'],
  habits: { WITHOUT: BY_PLACE },
  conditions: {
    WITHOUT: (view, piece, { nouns, negated }) =>
      nouns.every((named) => {
        const times = nouns.filter((other) => other.noun === named.noun && other.negated === named.negated).length;
        return countOthers(view, piece, named) >= times === negated;
      }),
  },
};
