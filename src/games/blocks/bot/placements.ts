import type { Piece, PieceKind } from '../pieces.ts';
import { type Spin, T_CORNERS } from '../turn.ts';
import { type Bitboard, clearRows, countBits, heightOf, raised } from './bitboard.ts';
import type { Movement } from './poses.ts';
import { laneOf, Reach } from './reach.ts';

/** Where a piece rests, in one number. From the lowest bit: row (5 bits), column (6), orientation (2) and spin (2). */
export type Placement = number;

const SPINS: readonly Spin[] = ['none', 'mini', 'full'];

const pack = (y: number, x: number, orientation: number, spin: number): Placement =>
  y | (x << 5) | (orientation << 11) | (spin << 13);
const rowOf = (placement: Placement): number => placement & 31;
const columnOf = (placement: Placement): number => (placement >> 5) & 63;
const orientationOf = (placement: Placement): number => (placement >> 11) & 3;
export const spinOf = (placement: Placement): Spin => SPINS[placement >> 13];

/** The move generator for one kind of piece. It finds each distinct set of resting cells once, with its best spin. */
export class PlacementFinder {
  readonly kind: PieceKind;
  /** What `find` found. */
  readonly found: Placement[] = [];
  readonly #reach: Reach;

  constructor(entries: readonly Piece[], movement: Movement) {
    this.kind = entries[0].kind;
    this.#reach = new Reach(entries, movement);
  }

  /** How many placements there are, without listing them. */
  count(board: Bitboard): number {
    const reach = this.#reach;
    reach.explore(board);
    let count = 0;
    for (let orientation = 0; orientation < reach.shapes; orientation++) {
      const last = laneOf(orientation, board.length - reach.poses[orientation].width);
      for (let lane = laneOf(orientation, 0); lane <= last; lane++) count += countBits(this.#resting(lane));
    }
    return count;
  }

  /** Writes the placements to the start of `found`, and says how many there are. */
  find(board: Bitboard): number {
    const reach = this.#reach;
    reach.explore(board);
    let count = 0;
    for (let orientation = 0; orientation < reach.shapes; orientation++) {
      for (let x = 0; x + reach.poses[orientation].width <= board.length; x++) {
        for (let rows = this.#resting(laneOf(orientation, x)); rows !== 0; rows &= rows - 1) {
          const y = heightOf(rows & -rows) - 1;
          const spin = this.kind === 'T' ? this.#bestSpin(board, orientation, x, y) : 0;
          this.found[count++] = pack(y, x, orientation, spin);
        }
      }
    }
    return count;
  }

  /** Writes `board` with the piece locked and full rows cleared to `result`, and says how many cleared. */
  place(board: Bitboard, placement: Placement, result: Bitboard): number {
    const { cells } = this.#reach.poses[orientationOf(placement)];
    const x = columnOf(placement);
    const row = 1 << rowOf(placement);
    for (let column = 0; column < board.length; column++) result[column] = board[column];
    for (let index = 0; index < cells.length; index++) result[x + cells[index].dx] |= row << cells[index].dy;
    return clearRows(result);
  }

  pieceAt(placement: Placement): Piece {
    const orientation = orientationOf(placement);
    const { dx, dy } = this.#reach.poses[orientation].inBox;
    return { kind: this.kind, x: columnOf(placement) - dx, y: rowOf(placement) - dy, orientation };
  }

  #resting(lane: number): number {
    const { reached, free, twin } = this.#reach;
    return (reached[lane] | reached[lane + twin]) & ~(free[lane] << 1);
  }

  /** An index into `SPINS`. */
  #bestSpin(board: Bitboard, orientation: number, x: number, y: number): number {
    const { dx, dy } = this.#reach.poses[orientation].inBox;
    let corners = 0;
    for (let corner = 0; corner < 4; corner++) {
      const cornerX = x - dx + T_CORNERS[corner][0];
      const cornerY = y - dy + T_CORNERS[corner][1];
      const isWall = cornerX < 0 || cornerX >= board.length || cornerY < 0;
      if (isWall || raised(board[cornerX], -cornerY) & 1) corners |= 1 << corner;
    }
    const lane = laneOf(orientation, x);
    if (countBits(corners) < 3 || !this.#reach.turnsInto(lane, 1 << y, false)) return 0;
    const front = (1 << orientation) | (1 << ((orientation + 1) & 3));
    return (corners & front) === front || this.#reach.turnsInto(lane, 1 << y, true) ? 2 : 1;
  }
}
