import { DIRECTIONS, type Direction } from '../../../core/direction.ts';
import { type Board, cellDistance, GAP, type Size, sourceCell } from '../board.ts';

/** A solution as the searches see it: the cells that the gap visits, without the one it starts in. */
export type Path = readonly number[];

/** For each cell, the cells beside it. */
export function neighboursOf(size: Size): number[][] {
  return Array.from({ length: size.width * size.height }, (_, cell) =>
    DIRECTIONS.map((direction) => sourceCell(size, cell, direction)).filter((source) => source >= 0),
  );
}

/** `[tile * cells + cell]` is how far the tile is from home when it is in that cell. The gap counts for nothing. */
export function distancesOf({ width, height }: Size): Int32Array {
  const cells = width * height;
  const distances = new Int32Array(cells * cells);
  for (let tile = 1; tile < cells; tile++) {
    for (let cell = 0; cell < cells; cell++) distances[tile * cells + cell] = cellDistance(width, cell, tile - 1);
  }
  return distances;
}

/** The sum of the tiles' distances from home. Every solution is this long, plus an even number. */
export function manhattan({ width, tiles }: Board): number {
  return tiles.reduce((sum, tile, cell) => (tile === GAP ? sum : sum + cellDistance(width, cell, tile - 1)), 0);
}

export const transposeCell = ({ width, height }: Size, cell: number): number =>
  (cell % width) * height + Math.floor(cell / width);

export const transposeTile = (size: Size, tile: number): number =>
  tile === GAP ? GAP : transposeCell(size, tile - 1) + 1;

/** The same puzzle reflected in its main diagonal, with the tiles renumbered to match. */
export function transpose(board: Board): Board {
  const size = { width: board.height, height: board.width };
  return { ...size, tiles: board.tiles.map((_, cell) => transposeTile(board, board.tiles[transposeCell(size, cell)])) };
}

/** The searches take boards no wider than they are tall, so 8x2 and 2x8 share their tables. */
export const upright = (board: Board): Board => (board.width > board.height ? transpose(board) : board);

export function follow(board: Board, path: Path): Board {
  const tiles = [...board.tiles];
  let gap = tiles.indexOf(GAP);
  for (const cell of path) {
    tiles[gap] = tiles[cell];
    gap = cell;
  }
  tiles[gap] = GAP;
  return { ...board, tiles };
}

/** The moves on `board` that match a path on `upright(board)`. */
export function movesOf(board: Board, path: Path): Direction[] {
  const turned = { width: board.height, height: board.width };
  const cells = board.width > board.height ? path.map((cell) => transposeCell(turned, cell)) : path;
  const start = board.tiles.indexOf(GAP);
  return cells.map((cell, index) => {
    const step = cell - (cells[index - 1] ?? start);
    if (Math.abs(step) === 1) return step > 0 ? 'L' : 'R';
    return step > 0 ? 'U' : 'D';
  });
}
