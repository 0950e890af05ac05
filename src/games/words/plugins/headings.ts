import type { Piece } from '../engine/board.ts';
import { BY_PLACE, eachWith } from '../engine/habit.ts';
import { clockwise, DIRECTIONS } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';
import { HEADING_TRAITS } from '../engine/rule.ts';
import type { View } from '../engine/view.ts';
import { HEADINGS } from '../vocabulary.ts';

const headed = (view: View): Piece[] => HEADING_TRAITS.flatMap((heading) => view.all(heading));

/** Of several headings the last holds: down beats left beats up beats right. */
export const headings1: Plugin = {
  words: HEADINGS,
  habits: eachWith(HEADINGS, { ...BY_PLACE, met: 'nothing' }),
  status(view, ask) {
    for (const piece of headed(view)) {
      ask.face(
        piece,
        HEADING_TRAITS.findLastIndex((heading) => view.is(piece, heading)),
      );
    }
  },
};

/** The heading that is said most often holds. Of equals, the first that is met turning clockwise from `facing`. */
export function headingOf(view: View, piece: Piece, facing: number): number {
  const counts = DIRECTIONS.map((quarters) => view.count(piece, HEADING_TRAITS[clockwise(facing, quarters)]));
  return clockwise(facing, counts.indexOf(Math.max(...counts)));
}

export const headings2: Plugin = {
  words: HEADINGS,
  habits: headings1.habits,
  checks: {
    heading(view, ask) {
      for (const piece of headed(view)) {
        if (!view.isResting(piece)) ask.face(piece, headingOf(view, piece, piece.facing));
      }
    },
  },
};
