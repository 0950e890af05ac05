// The searches see every puzzle turned one way: no wider than it is tall, with the gap's home in the bottom right
// quarter, and each tile numbered for its home. So 8x2 and 2x8 share their tables, as do all goals with a corner empty.
import { type Board, GAP } from '../board.ts';
import { type Path, transposeCell } from './grid.ts';

export interface Frame {
  readonly board: Board;
  /** The path on the caller's board that matches one on this. */
  turnBack(path: Path): Path;
}

export function frameOf(board: Board, goal: Board): Frame {
  const { width, height } = board;
  const home = goal.tiles.indexOf(GAP);
  const [x, y] = [home % width, Math.floor(home / width)];
  const [right, down] = [Math.max(x, width - 1 - x), Math.max(y, height - 1 - y)];
  const isTurned = width === height ? right > down : width > height;
  const cells = board.tiles.map((_, cell) => {
    const [column, row] = [cell % width, Math.floor(cell / width)];
    const mirrored = (down === y ? row : height - 1 - row) * width + (right === x ? column : width - 1 - column);
    return isTurned ? transposeCell(board, mirrored) : mirrored;
  });
  const origins = cells.map((_, cell) => cells.indexOf(cell));
  const numberOf = (tile: number): number => (tile === GAP ? GAP : cells[goal.tiles.indexOf(tile)] + 1);
  const tiles = origins.map((cell) => numberOf(board.tiles[cell]));
  return {
    board: isTurned ? { width: height, height: width, tiles } : { width, height, tiles },
    turnBack: (path) => path.map((cell) => origins[cell]),
  };
}
