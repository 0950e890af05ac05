import { DIRECTIONS, type Direction } from '../../../core/direction.ts';
import { type Board, GAP, type Size, sourceCell } from '../board.ts';

/** A solution as the searches see it: the cells that the gap visits, without the one it starts in. */
export type Path = readonly number[];

/** Room for the number of any cell. */
export const CELL_BITS = 7;

/** For each cell, the cells beside it. */
export function neighboursOf(size: Size): number[][] {
  return Array.from({ length: size.width * size.height }, (_, cell) =>
    DIRECTIONS.map((direction) => sourceCell(size, cell, direction)).filter((source) => source >= 0),
  );
}

/** `[tile << CELL_BITS | cell]` is the price of the tile's being so many columns and rows from home. The gap is free. */
export function pricesOf({ width, height }: Size, price: (x: number, y: number, tile: number) => number): Int32Array {
  const cells = width * height;
  const prices = new Int32Array(cells << CELL_BITS);
  for (let tile = 1; tile < cells; tile++) {
    for (let cell = 0; cell < cells; cell++) {
      const x = Math.abs((cell % width) - ((tile - 1) % width));
      const y = Math.abs(Math.floor(cell / width) - Math.floor((tile - 1) / width));
      prices[(tile << CELL_BITS) | cell] = price(x, y, tile);
    }
  }
  return prices;
}

export const totalPrice = (prices: Int32Array, { tiles }: Board): number =>
  tiles.reduce((sum, tile, cell) => sum + prices[(tile << CELL_BITS) | cell], 0);

export const priceChange = (prices: Int32Array, tile: number, from: number, to: number): number =>
  prices[(tile << CELL_BITS) | to] - prices[(tile << CELL_BITS) | from];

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

/** The path on `board` that matches one on `upright(board)`. */
export function turnBack({ width, height }: Size, path: Path): Path {
  return width > height ? path.map((cell) => transposeCell({ width: height, height: width }, cell)) : path;
}

export function movesOf(board: Board, path: Path): Direction[] {
  const start = board.tiles.indexOf(GAP);
  return path.map((cell, index) => {
    const step = cell - (path[index - 1] ?? start);
    if (Math.abs(step) === 1) return step > 0 ? 'L' : 'R';
    return step > 0 ? 'U' : 'D';
  });
}
