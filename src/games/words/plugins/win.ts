import { BY_PLACE } from '../engine/habit.ts';
import { trait } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';

const YOU = trait('YOU');

function winning(word: 'WIN' | 'END'): Plugin {
  const goal = trait(word);
  return {
    words: [word],
    habits: { [word]: { ...BY_PLACE, met: 'acts', partners: ['YOU'], wins: true } },
    checks: {
      win(view, ask) {
        for (const piece of view.all(YOU)) if (view.touches(piece, goal)) ask.win();
      },
    },
  };
}

export const win = winning('WIN');
export const end = winning('END');
