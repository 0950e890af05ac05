import { trait } from '../engine/lexicon.ts';
import { type Gait, type Plugin, WALKING } from '../engine/plugin.ts';

const MOVE = trait('MOVE');
const AUTO = trait('AUTO');

const PACING: Gait = { turnsBack: true };
const TIRING: Gait = { turnsBack: true, afterStrain: WALKING };

export const move1: Plugin = {
  words: ['MOVE'],
  movers: {
    move: (view) =>
      view
        .movers(MOVE)
        .map((piece) => ({ piece, direction: piece.facing, steps: view.count(piece, MOVE), gait: PACING })),
  },
};

/** AUTO is MOVE that never turns round. They share their waves, and their steps add up. */
export const move2: Plugin = {
  words: ['MOVE', 'AUTO'],
  movers: {
    move(view) {
      const pacing = view.movers(MOVE);
      const pieces = view.book.has(AUTO) ? [...new Set([...pacing, ...view.movers(AUTO)])] : pacing;
      return pieces.map((piece, index) => ({
        piece,
        direction: piece.facing,
        steps: view.count(piece, MOVE) + view.count(piece, AUTO),
        gait: index < pacing.length ? TIRING : WALKING,
      }));
    },
  },
};
