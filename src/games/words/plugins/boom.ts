import { BY_PLACE } from '../engine/habit.ts';
import { trait } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';

const BOOM = trait('BOOM');

export const boom: Plugin = {
  words: ['BOOM'],
  habits: { BOOM: BY_PLACE },
  checks: {
    boom(view, ask) {
      const { width, height, cells } = view.board.scene;
      for (const bomb of view.all(BOOM)) {
        const reach = view.count(bomb, BOOM) - 1;
        const [x, y] = [bomb.cell % width, Math.floor(bomb.cell / width)];
        for (let row = Math.max(y - reach, 0); row <= Math.min(y + reach, height - 1); row++) {
          for (let column = Math.max(x - reach, 0); column <= Math.min(x + reach, width - 1); column++) {
            const caught = cells[row * width + column] ? view.at(row * width + column) : [];
            view.spend(1 + caught.length);
            for (const piece of caught) if (view.onSameLayer(bomb, piece)) ask.destroy(piece, 'boom');
          }
        }
      }
    },
  },
};
