import { DIRECTIONS, type Direction } from '../../../core/direction.ts';
import { Random } from '../../../core/random.ts';
import { type Board, GAP, type Size, sourceCell } from '../board.ts';

/** A solution as the searches see it: the cells that the gap visits, without the one it starts in. */
export type Path = readonly number[];

/** `stm` counts the tiles moved, and `mtm` the runs in one direction. */
export type Metric = 'stm' | 'mtm';

/** Room for the number of any cell. */
export const CELL_BITS = 9;

/**
 * The searches number a tile for its home, as usual: tile `t` belongs in cell `t - 1`. If the gap belongs elsewhere
 * than in the last cell, that one has a tile, and the number that is left out tells the goal.
 */
export const gapHomeOf = ({ tiles }: Board): number =>
  tiles.reduce((rest, tile) => rest - tile, (tiles.length * (tiles.length + 1)) / 2) - 1;

export function goalOf(board: Board): Board {
  const home = gapHomeOf(board);
  return { ...board, tiles: board.tiles.map((_, cell) => (cell === home ? GAP : cell + 1)) };
}

/** What takes a cell to its neighbour on the way to another in its row or column. */
export const stepTowards = ({ width }: Size, from: number, to: number): number =>
  Math.sign(to - from) * (Math.abs(to - from) < width ? 1 : width);

/** The way along a row or a column. */
export function cellsBetween(size: Size, from: number, to: number): Path {
  const step = stepTowards(size, from, to);
  return Array.from({ length: step && (to - from) / step }, (_, index) => from + (index + 1) * step);
}

/** The way between any two cells: along a column, then along a row. */
export function wayBetween(size: Size, from: number, to: number): Path {
  const bend = to - (to % size.width) + (from % size.width);
  return [...cellsBetween(size, from, bend), ...cellsBetween(size, bend, to)];
}

const random = Random.fromSeed('beam');
let salts = new Int32Array(0);

/** A position's hash is the XOR of `[tile << CELL_BITS | cell]`. They are drawn as larger boards need them. */
export function saltsOf({ width, height }: Size): Int32Array {
  const drawn = salts;
  const length = (width * height + 1) << CELL_BITS;
  if (drawn.length < length) salts = new Int32Array(length).map((_, at) => drawn[at] ?? random.nextUint32());
  return salts;
}

/** For each cell, the cells beside it. */
export function neighboursOf(size: Size): number[][] {
  return Array.from({ length: size.width * size.height }, (_, cell) =>
    DIRECTIONS.map((direction) => sourceCell(size, cell, direction)).filter((source) => source >= 0),
  );
}

/** `[tile << CELL_BITS | cell]` is the price of the tile's being so many columns and rows from home. The gap is free. */
export function pricesOf({ width, height }: Size, price: (x: number, y: number, tile: number) => number): Int32Array {
  const cells = width * height;
  const prices = new Int32Array((cells + 1) << CELL_BITS);
  for (let tile = 1; tile <= cells; tile++) {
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

/** No wider than it is tall. */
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

export function lengthIn(metric: Metric, board: Board, path: Path): number {
  if (metric === 'stm') return path.length;
  return movesOf(board, path).filter((move, index, moves) => move !== moves[index - 1]).length;
}

/** The path without the steps that the next one takes back. */
export function withoutUndoing(board: Board, path: Path): Path {
  const trail = [board.tiles.indexOf(GAP)];
  for (const cell of path) {
    if (cell === trail.at(-2)) trail.pop();
    else trail.push(cell);
  }
  return trail.slice(1);
}

/** Makes do with a search that knows only the usual goal: solves for the goal with its gap slid to the last cell, and slides it back. */
export function byWayOfCorner<Found extends Path | undefined>(
  board: Board,
  solve: (usual: Board) => Found,
): Path | Found {
  const home = gapHomeOf(board);
  const way = wayBetween(board, home, board.tiles.length - 1);
  const { tiles } = follow(goalOf(board), way);
  const path = solve({ ...board, tiles: board.tiles.map((tile) => (tile === GAP ? GAP : tiles.indexOf(tile) + 1)) });
  return path ? withoutUndoing(board, [...path, ...[home, ...way].slice(0, -1).reverse()]) : path;
}

export function movesOf(board: Board, path: Path): Direction[] {
  const start = board.tiles.indexOf(GAP);
  return path.map((cell, index) => {
    const step = cell - (path[index - 1] ?? start);
    if (Math.abs(step) === 1) return step > 0 ? 'L' : 'R';
    return step > 0 ? 'U' : 'D';
  });
}
