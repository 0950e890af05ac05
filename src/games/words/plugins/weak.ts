import { bits } from '../engine/lexicon.ts';
import { Meeting, type Plugin } from '../engine/plugin.ts';

const WEAK = bits('WEAK');
const PUSH = bits('PUSH');

export const weak: Plugin = {
  words: ['WEAK'],
  meet(view, mover, occupant) {
    if (!view.is(occupant, WEAK)) return Meeting.pass;
    if (view.is(occupant, PUSH)) return Meeting.crush;
    return view.onSameLayer(mover, occupant) ? Meeting.giveWay : Meeting.pass;
  },
  blocked(view, ask, piece) {
    if (view.is(piece, WEAK)) ask.destroy(piece, 'weak');
  },
  checks: {
    weak(view, ask) {
      for (const piece of view.all(WEAK)) {
        if (!view.board.isNew(piece) && view.touching(piece).length > 0) ask.destroy(piece, 'weak');
      }
    },
  },
};
