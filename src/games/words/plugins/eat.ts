import type { Piece } from '../engine/board.ts';
import { trait } from '../engine/lexicon.ts';
import { Meeting, type Plugin } from '../engine/plugin.ts';
import { timesNamed, type View } from '../engine/view.ts';

const EAT = trait('EAT');

const eats = (view: View, eater: Piece, food: Piece): boolean =>
  view.book.may(eater.noun, EAT) &&
  view.onSameLayer(eater, food) &&
  timesNamed(view.targets(eater, EAT), food.noun) > 0 &&
  !view.isShielded(food);

export const eat: Plugin = {
  words: ['EAT'],
  habits: { EAT: { isFaceless: true, met: 'acts' } },
  meet: (view, mover, occupant) => (eats(view, mover, occupant) ? Meeting.eaten : Meeting.pass),
  checks: {
    eat(view, ask) {
      for (const eater of view.subjects(EAT)) {
        for (const food of view.touching(eater)) if (eats(view, eater, food)) ask.destroy(food, 'eat');
      }
    },
  },
};
