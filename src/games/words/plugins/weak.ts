import { trait } from '../engine/lexicon.ts';
import { Meeting, type Plugin } from '../engine/plugin.ts';

const WEAK = trait('WEAK');
const PUSH = trait('PUSH');

export const weak: Plugin = {
  words: ['WEAK'],
  habits: { WEAK: { isFaceless: true, met: 'yields', isTouchy: true } },
  meet(view, mover, occupant, drive) {
    if (!view.is(occupant, WEAK)) return Meeting.pass;
    if (view.is(occupant, PUSH)) return view.isShielded(occupant) ? Meeting.pass : Meeting.crush;
    if (!view.onSameLayer(mover, occupant)) return Meeting.pass;
    return drive === 'falls' ? Meeting.smash : Meeting.giveWay;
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
