import { type Board, GAP } from '../board.ts';
import { neighboursOf, type Path, priceChange, pricesOf, totalPrice } from './grid.ts';

/** IDA* on the tiles' distances alone, for boards too easy to be worth tables. Gives up after `limit` positions. */
export function searchShallow(board: Board, limit: number): Path | undefined {
  const neighbours = neighboursOf(board);
  const distances = pricesOf(board, (x, y) => x + y);
  const tiles = [...board.tiles];
  const path: number[] = [];
  let positions = 0;

  function descend(gap: number, previous: number, distance: number, movesLeft: number): boolean {
    if (distance === 0) return true;
    if (++positions > limit) return false;
    for (const cell of neighbours[gap]) {
      const tile = tiles[cell];
      const nextDistance = distance + priceChange(distances, tile, cell, gap);
      if (cell === previous || nextDistance >= movesLeft) continue;
      tiles[gap] = tile;
      path.push(cell);
      if (descend(cell, gap, nextDistance, movesLeft - 1)) return true;
      path.pop();
      tiles[cell] = tile;
    }
    return false;
  }

  const distance = totalPrice(distances, board);
  for (let length = distance; positions <= limit; length += 2) {
    if (descend(board.tiles.indexOf(GAP), -1, distance, length)) return path;
  }
  return undefined;
}
