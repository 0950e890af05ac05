import type { Piece } from '../engine/board.ts';
import { bits } from '../engine/lexicon.ts';
import type { Mover, Plugin } from '../engine/plugin.ts';
import type { View } from '../engine/view.ts';

const SHIFT = bits('SHIFT');

/** The units that touch a belt, oldest first. The oldest belt decides for each. */
function riders(view: View): Mover[] {
  const found = new Map<Piece, Mover>();
  for (const belt of view.all(SHIFT)) {
    for (const piece of view.touching(belt)) {
      if (!found.has(piece)) found.set(piece, { piece, direction: belt.facing, steps: view.count(belt, SHIFT) });
    }
  }
  return [...found.values()].sort((a, b) => a.piece.rank - b.piece.rank);
}

export const shift: Plugin = {
  words: ['SHIFT'],
  movers: { shift: riders },
  checks: {
    align(view, ask) {
      for (const { piece, direction } of riders(view)) ask.face(piece, direction);
    },
  },
};
