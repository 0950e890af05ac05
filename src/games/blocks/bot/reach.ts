import type { Piece } from '../pieces.ts';
import { ALL_ROWS, type Bitboard, heightOf, raised, stackHeight } from './bitboard.ts';
import { type Movement, type Pose, posesOf } from './poses.ts';

/** A lane is one orientation in one column. Blank lanes on either side stand for the walls. */
const LANES_AN_ORIENTATION = 64;
const MARGIN = 8;

export const laneOf = (orientation: number, x: number): number => orientation * LANES_AN_ORIENTATION + MARGIN + x;

/**
 * Everywhere that one kind of piece can get to, as a word of rows for each lane.
 *
 * Under a clear entry, all that lies above the stack is reached at once. What is left are the pockets: lanes where the
 * piece also fits under an overhang. They are few, so each asks whether a shift or a turn leads into it, where a
 * flood fill would try every move from every lane.
 */
export class Reach {
  readonly poses: readonly Pose[];
  /** How many of the poses differ in shape. I, S and Z look the same after a half turn. */
  readonly shapes: number;
  /** From a lane to that of the same shape a half turn on, or 0 if there is none. */
  readonly twin: number;
  /** Where the piece fits. */
  readonly free = new Int32Array(4 * LANES_AN_ORIENTATION);
  readonly reached = new Int32Array(4 * LANES_AN_ORIENTATION);
  readonly #pockets = new Int32Array(4 * LANES_AN_ORIENTATION);
  readonly #entries: readonly Piece[];

  /** The piece starts from the first of `entries` that has room. */
  constructor(entries: readonly Piece[], movement: Movement) {
    const { kind } = entries[0];
    this.poses = posesOf(kind, movement);
    this.shapes = 'ISZ'.includes(kind) ? 2 : this.poses.length;
    this.twin = this.shapes === 2 ? 2 * LANES_AN_ORIENTATION : 0;
    this.#entries = entries;
  }

  /** Fills in `free` and `reached`. The stack must be no higher than `MAX_STACK`. */
  explore(board: Bitboard): void {
    const isEntryClear = stackHeight(board) <= this.#entries[0].y;
    const pockets = this.#survey(board, isEntryClear ? ALL_ROWS : 0);
    if (!isEntryClear) this.#enter();
    // It ends once every pocket has been asked since the last gain.
    for (let at = 0, idle = 0; idle < pockets; at = at + 1 < pockets ? at + 1 : 0) {
      idle = this.#extend(this.#pockets[at]) ? 1 : idle + 1;
    }
  }

  /** Which of the rows `wanted` in a lane a turn can arrive in. */
  turnsInto(lane: number, wanted: number, farKicksOnly: boolean): number {
    const { free, reached } = this;
    const { arrivals } = this.poses[(lane / LANES_AN_ORIENTATION) | 0];
    const column = lane % LANES_AN_ORIENTATION;
    let found = 0;
    for (let index = 0; index < arrivals.length; index++) {
      const { from, dx, dy, isFar, earlier } = arrivals[index];
      if (farKicksOnly && !isFar) continue;
      let rows = raised(reached[from * LANES_AN_ORIENTATION + column - dx], dy) & wanted;
      for (let test = 0; rows !== 0 && test < earlier.length; test++) {
        rows &= ~raised(free[lane + earlier[test].dx], -earlier[test].dy);
      }
      found |= rows;
      if (found === wanted) break;
    }
    return found;
  }

  /** Finds where the piece fits, reaches the rows of `sky` that it can drop to, and counts the pockets. */
  #survey(board: Bitboard, sky: number): number {
    const { free, reached, twin } = this;
    let pockets = 0;
    for (let orientation = 0; orientation < this.shapes; orientation++) {
      const { cells, width } = this.poses[orientation];
      const { dx: x0, dy: y0 } = cells[0];
      const { dx: x1, dy: y1 } = cells[1];
      const { dx: x2, dy: y2 } = cells[2];
      const { dx: x3, dy: y3 } = cells[3];
      for (let x = 0, lane = laneOf(orientation, 0); x + width <= board.length; x++, lane++) {
        const blocked = (board[x + x0] >> y0) | (board[x + x1] >> y1) | (board[x + x2] >> y2) | (board[x + x3] >> y3);
        const fitting = ALL_ROWS & ~blocked;
        const open = sky & (-1 << heightOf(blocked));
        free[lane] = free[lane + twin] = fitting;
        reached[lane] = reached[lane + twin] = open;
        if (fitting === open) continue;
        this.#pockets[pockets++] = lane;
        if (twin !== 0) this.#pockets[pockets++] = lane + twin;
      }
    }
    return pockets;
  }

  #enter(): void {
    const { dx, dy } = this.poses[0].inBox;
    for (const { x, y } of this.#entries) {
      const lane = laneOf(0, x + dx);
      const row = this.free[lane] & (1 << (y + dy));
      if (row === 0) continue;
      this.#fallFrom(lane, row);
      return;
    }
  }

  #extend(lane: number): boolean {
    const { free, reached } = this;
    const wanted = free[lane] & ~reached[lane];
    if (wanted === 0) return false;
    let gained = (reached[lane - 1] | reached[lane + 1]) & wanted;
    if (gained !== wanted) gained |= this.turnsInto(lane, wanted & ~gained, false);
    if (gained !== 0) this.#fallFrom(lane, gained);
    return gained !== 0;
  }

  #fallFrom(lane: number, rows: number): void {
    const { free, reached } = this;
    for (let falling = rows; falling !== 0; falling = (falling >> 1) & free[lane]) reached[lane] |= falling;
  }
}
