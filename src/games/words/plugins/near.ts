import type { Piece } from '../engine/board.ts';
import { everyNoun, finding, nounsIn } from '../engine/conditions.ts';
import { BY_PLACE } from '../engine/habit.ts';
import type { Plugin } from '../engine/plugin.ts';
import type { View } from '../engine/view.ts';

function blockRound({ board }: View, { cell }: Piece): number[] {
  const { width, height, cells } = board.scene;
  const [x, y] = [cell % width, Math.floor(cell / width)];
  const block: number[] = [];
  for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
    for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
      if (cells[row * width + column]) block.push(row * width + column);
    }
  }
  return block;
}

export const near: Plugin = {
  words: ['NEAR'],
  habits: { NEAR: BY_PLACE },
  conditions: { NEAR: finding((view, piece) => nounsIn(view, piece, blockRound(view, piece)), everyNoun) },
};
