import { NOWHERE, type Piece } from '../engine/board.ts';
import { sidesOf } from '../engine/conditions.ts';
import { EMPTY, trait } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';

const MORE = trait('MORE');

export const more: Plugin = {
  words: ['MORE'],
  habits: { MORE: { isFaceless: true } },
  checks: {
    more(view, ask) {
      // A copy that has been asked for stands in the way of the next, as its source would.
      const coming = new Map<number, Piece[]>();
      for (const piece of view.movers(MORE)) {
        if (piece.noun === EMPTY) continue;
        const isInTheWay = (other: Piece): boolean => other.kind === piece.kind || view.isSolid(other);
        for (const cell of sidesOf(view, piece)) {
          if (cell === NOWHERE || view.at(cell).some(isInTheWay) || coming.get(cell)?.some(isInTheWay)) continue;
          coming.set(cell, [...(coming.get(cell) ?? []), piece]);
          ask.copy(piece, cell);
        }
      }
    },
  },
};
