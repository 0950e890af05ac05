import { Random } from '../../core/random.ts';
import { type Board, checkSize, isSolvable, isSolved, solvedBoard, swapTiles } from './board.ts';

/**
 * Every solvable, unsolved board is equally likely: swapping tiles 1 and 2 pairs each unsolvable shuffle with exactly
 * one solvable board.
 */
export function scramble(width: number, height: number, seed: string): Board {
  checkSize({ width, height });
  const random = Random.fromSeed(seed);
  const { tiles } = solvedBoard({ width, height });
  for (;;) {
    const shuffled = { width, height, tiles: random.shuffled(tiles) };
    const board = isSolvable(shuffled) ? shuffled : swapTiles(shuffled, 1, 2);
    if (!isSolved(board)) return board;
  }
}
