import type { Piece } from '../engine/board.ts';
import { eachWith } from '../engine/habit.ts';
import { trait } from '../engine/lexicon.ts';
import { Meeting, type Plugin } from '../engine/plugin.ts';
import type { View } from '../engine/view.ts';

const OPEN = trait('OPEN');
const SHUT = trait('SHUT');

function fit(view: View, a: Piece, b: Piece): boolean {
  const arePartners = (view.is(a, OPEN) && view.is(b, SHUT)) || (view.is(a, SHUT) && view.is(b, OPEN));
  return arePartners && view.onSameLayer(a, b) && !(view.isShielded(a) && view.isShielded(b));
}

export const open1: Plugin = {
  words: ['OPEN'],
  habits: eachWith(['OPEN', 'SHUT'], { isFaceless: true, met: 'yields', partners: ['OPEN', 'SHUT'], walker: 'solid' }),
  meet: (view, mover, occupant) => (fit(view, mover, occupant) ? Meeting.unlock : Meeting.pass),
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

/** The two never share a cell on entry. Where they already do, a lock takes one key for each rule that makes keys. */
export const open2: Plugin = {
  ...open1,
  meet: (view, mover, occupant) => (fit(view, mover, occupant) ? Meeting.unlockApart : Meeting.pass),
  checks: {
    open(view, ask) {
      for (const lock of view.all(SHUT)) {
        if (ask.isDoomed(lock) || !view.touches(lock, OPEN)) continue;
        const keys = view.at(lock.cell).filter((key) => view.onSameLayer(key, lock) && !ask.isDoomed(key));
        const taken: number[] = [];
        for (const key of keys) {
          if (taken.filter((noun) => noun === key.noun).length >= view.count(key, OPEN)) continue;
          taken.push(key.noun);
          ask.destroy(key, 'open');
          ask.destroy(lock, 'open');
        }
      }
    },
  },
};
