import { type Board, GAP } from '../board.ts';
import { distancesOf, manhattan, neighboursOf, type Path } from './grid.ts';

/** IDA* on the tiles' distances alone, for boards too easy to be worth tables. Gives up after `limit` positions. */
export function searchShallow(board: Board, limit: number): Path | undefined {
  const cells = board.tiles.length;
  const neighbours = neighboursOf(board);
  const distances = distancesOf(board);
  const tiles = [...board.tiles];
  const path: number[] = [];
  let positions = 0;

  function descend(gap: number, previous: number, distance: number, movesLeft: number): boolean {
    if (distance === 0) return true;
    if (++positions > limit) return false;
    for (const cell of neighbours[gap]) {
      const tile = tiles[cell];
      const nextDistance = distance + distances[tile * cells + gap] - distances[tile * cells + cell];
      if (cell === previous || nextDistance >= movesLeft) continue;
      tiles[gap] = tile;
      path.push(cell);
      if (descend(cell, gap, nextDistance, movesLeft - 1)) return true;
      path.pop();
      tiles[cell] = tile;
    }
    return false;
  }

  const distance = manhattan(board);
  for (let length = distance; positions <= limit; length += 2) {
    if (descend(board.tiles.indexOf(GAP), -1, distance, length)) return path;
  }
  return undefined;
}
