import { finding, nounsIn } from '../engine/conditions.ts';
import type { Plugin } from '../engine/plugin.ts';
import { HEADING_TRAITS } from '../engine/rule.ts';

const ahead = finding((view, piece) => nounsIn(view, piece, [view.board.neighbour(piece.cell, piece.facing)]));

export const facing: Plugin = {
  words: ['FACING'],
  conditions: {
    FACING(view, piece, requirement) {
      const heading = HEADING_TRAITS[piece.facing];
      const facesRightWay = requirement.traits.every((wanted) => (wanted.trait === heading) !== wanted.negated);
      return facesRightWay ? ahead(view, piece, requirement) : requirement.negated;
    },
  },
};
