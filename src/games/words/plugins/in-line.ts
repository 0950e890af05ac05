import { finding, nounsIn } from '../engine/conditions.ts';
import { BY_PLACE, eachWith } from '../engine/habit.ts';
import type { Plugin, Test } from '../engine/plugin.ts';

/** Looks all the way along a row or a column, past any edge cells. */
const looking = (across: number, down: number): Test =>
  finding((view, piece) => {
    const { width, height, cells } = view.board.scene;
    const line: number[] = [];
    let [x, y] = [(piece.cell % width) + across, Math.floor(piece.cell / width) + down];
    for (; x >= 0 && x < width && y >= 0 && y < height; x += across, y += down) {
      if (cells[y * width + x]) line.push(y * width + x);
    }
    return nounsIn(view, piece, line);
  });

const WORDS = ['ABOVE', 'BELOW', 'BESIDELEFT', 'BESIDERIGHT'] as const;

export const inLine: Plugin = {
  words: WORDS,
  habits: eachWith(WORDS, BY_PLACE),
  conditions: { ABOVE: looking(0, 1), BELOW: looking(0, -1), BESIDELEFT: looking(1, 0), BESIDERIGHT: looking(-1, 0) },
};
