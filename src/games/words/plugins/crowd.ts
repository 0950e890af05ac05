import { CROWD } from '../engine/board.ts';
import type { Plugin } from '../engine/plugin.ts';

/** A cell keeps six units of one name. The newest of any others vanish. */
export const crowd: Plugin = {
  words: [],
  checks: {
    crowd({ board }, ask) {
      if (board.crowdedCells === 0) return;
      for (const stack of board.stacks) {
        if (stack.length <= CROWD) continue;
        const counts = new Map<number, number>();
        for (const piece of stack) {
          const count = (counts.get(piece.kind) ?? 0) + 1;
          counts.set(piece.kind, count);
          if (count > CROWD) ask.erase(piece, 'crowd');
        }
      }
    },
  },
};
