import { bits } from '../engine/lexicon.ts';
import { Meeting, type Plugin } from '../engine/plugin.ts';

const OPEN = bits('OPEN');
const SHUT = bits('SHUT');

export const open: Plugin = {
  words: ['OPEN'],
  meet(view, mover, occupant) {
    const fits = (view.is(mover, OPEN) && view.is(occupant, SHUT)) || (view.is(mover, SHUT) && view.is(occupant, OPEN));
    return fits && view.onSameLayer(mover, occupant) ? Meeting.unlock : Meeting.pass;
  },
  checks: {
    open(view, ask) {
      for (const key of view.all(OPEN)) {
        if (ask.isDoomed(key)) continue;
        const lock = view
          .at(key.cell)
          .find((other) => view.is(other, SHUT) && view.onSameLayer(key, other) && !ask.isDoomed(other));
        if (!lock) continue;
        ask.destroy(key, 'open');
        ask.destroy(lock, 'open');
      }
    },
  },
};
