import { bits } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';

const MOVE = bits('MOVE');

export const move: Plugin = {
  words: ['MOVE'],
  movers: {
    move: (view) => view.all(MOVE).map((piece) => ({ piece, direction: piece.facing, steps: view.count(piece, MOVE) })),
  },
};
