import { type Direction, OFFSETS } from '../../../core/direction.ts';
import { type Board, type Cell, canStep, findPiece, type Piece, sameCell, step } from '../../../games/klotski/board.ts';

/** A released piece goes on to the next cell once it is this far towards it. */
const COMMIT = 0.4;

/** A piece under the finger. */
export interface Drag {
  readonly id: string;
  /** The board at each cell of its path so far, the start first. */
  readonly trail: readonly Board[];
  readonly path: readonly Direction[];
  /** The way it is being pulled out of its last cell, and by what fraction of a cell. */
  readonly lean?: { readonly direction: Direction; readonly amount: number };
}

export const beginDrag = (board: Board, id: string): Drag => ({ id, trail: [board], path: [] });

const cellOf = (board: Board, id: string): Cell => findPiece(board, id) as Piece;
const lastBoard = ({ trail }: Drag): Board => trail[trail.length - 1];

/** Coming back to a cell erases the detour, so that wavering costs no steps. */
function stepped(drag: Drag, direction: Direction): Drag {
  const { id, trail, path } = drag;
  const board = step(lastBoard(drag), id, direction);
  const seen = trail.findIndex((earlier) => sameCell(cellOf(earlier, id), cellOf(board, id)));
  if (seen >= 0) return { id, trail: trail.slice(0, seen + 1), path: path.slice(0, seen) };
  return { id, trail: [...trail, board], path: [...path, direction] };
}

/** Follows a finger that is `offset` cells from where it came down, round corners where the way is open. */
export function dragTo(drag: Drag, offset: Cell): Drag {
  const [start, here] = [cellOf(drag.trail[0], drag.id), cellOf(lastBoard(drag), drag.id)];
  const [dx, dy] = [start.x + offset.x - here.x, start.y + offset.y - here.y];
  const pulls: NonNullable<Drag['lean']>[] = [
    { direction: dx < 0 ? 'L' : 'R', amount: Math.abs(dx) },
    { direction: dy < 0 ? 'U' : 'D', amount: Math.abs(dy) },
  ];
  const [lean] = pulls
    .filter(({ direction }) => canStep(lastBoard(drag), drag.id, direction))
    .sort((one, other) => other.amount - one.amount);
  // Stepping any earlier would leave a pull back that is itself enough to commit.
  return lean && lean.amount > 1 - COMMIT ? dragTo(stepped(drag, lean.direction), offset) : { ...drag, lean };
}

/** Where to draw the piece. */
export function heldAt(drag: Drag): Cell {
  const { x, y } = cellOf(lastBoard(drag), drag.id);
  if (!drag.lean) return { x, y };
  const { direction, amount } = drag.lean;
  return { x: x + OFFSETS[direction].x * amount, y: y + OFFSETS[direction].y * amount };
}

/** The path that letting go commits. It is empty if the piece falls back. */
export function releasedPath(drag: Drag): readonly Direction[] {
  return (drag.lean && drag.lean.amount > COMMIT ? stepped(drag, drag.lean.direction) : drag).path;
}
