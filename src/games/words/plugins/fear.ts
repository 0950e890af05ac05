import type { Piece } from '../engine/board.ts';
import { nounsIn, sidesOf } from '../engine/conditions.ts';
import { clockwise, trait } from '../engine/lexicon.ts';
import { type CanStep, type Mover, type Plugin, WALKING } from '../engine/plugin.ts';
import { timesNamed, type View } from '../engine/view.ts';

const FEAR = trait('FEAR');

/** Ahead, right, left and back, in quarter turns clockwise. */
const ESCAPES = [0, 1, 3, 2];

function flight(view: View, piece: Piece, canStep: CanStep): Mover[] {
  const targets = view.targets(piece, FEAR);
  const fears = sidesOf(view, piece).map((cell) =>
    [...new Set(nounsIn(view, piece, [cell]))].reduce((sum, noun) => sum + timesNamed(targets, noun), 0),
  );
  const steps = Math.max(...fears);
  if (steps === 0) return [];
  const isTie = fears.indexOf(steps) !== fears.lastIndexOf(steps);
  const direction = isTie
    ? ESCAPES.map((quarters) => clockwise(piece.facing, quarters)).find(
        (way) => fears[way] === 0 && canStep(piece, way),
      )
    : fears.indexOf(steps) ^ 2;
  return direction === undefined ? [] : [{ piece, direction, steps, gait: WALKING }];
}

export const fear: Plugin = {
  words: ['FEAR'],
  movers: { fear: (view, canStep) => view.subjects(FEAR).flatMap((piece) => flight(view, piece, canStep)) },
};
