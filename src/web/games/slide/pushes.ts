import type { Direction } from '../../../core/direction.ts';
import { type Board, GAP } from '../../../games/slide/board.ts';
import type { Gesture } from '../../../games/slide/notation.ts';

/** The push that leaves the gap at `cell`, if that is in the gap's row or column. */
export function pushFrom({ width, tiles }: Board, cell: number): Gesture | undefined {
  const gap = tiles.indexOf(GAP);
  const across = (gap % width) - (cell % width);
  const down = Math.floor(gap / width) - Math.floor(cell / width);
  if ((across === 0) === (down === 0)) return undefined;
  if (down === 0) return { direction: across > 0 ? 'R' : 'L', count: Math.abs(across) };
  return { direction: down > 0 ? 'D' : 'U', count: Math.abs(down) };
}

/** A swipe towards the gap carries the tile that it began on. From anywhere else it moves one tile. */
export function swipeFrom(board: Board, cell: number | undefined, direction: Direction): Gesture {
  const push = cell === undefined ? undefined : pushFrom(board, cell);
  return push?.direction === direction ? push : { direction, count: 1 };
}
