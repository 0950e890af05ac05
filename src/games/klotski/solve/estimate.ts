import { type Board, goalPiece, type Piece } from '../board.ts';
import { Grid, type Shape } from './grid.ts';

/** The piece numbered 0 is the goal piece. */
const GOAL = 0;

/**
 * A lower bound on the length of a solution. It adds up work that different pieces must do, so nothing counts twice:
 * - the goal piece must travel to its target, round the walls;
 * - each piece on the target must get off it;
 * - each ring of other pieces that shuts the goal piece in must be broken somewhere.
 */
export class Estimator {
  /** By piece and spot: the least that the piece must do from there, were it alone on the board. */
  readonly #errands: readonly (readonly number[])[];
  /** The board with only its walls. */
  readonly #bare: Grid;
  readonly #goalShape: Shape;
  readonly #target: number;
  /** For each of the goal piece's spots, those a step away on the bare board. */
  readonly #exits: readonly (readonly number[])[];
  // Scratch space for `#rings`.
  readonly #isCounted: Uint8Array;
  readonly #isSeen: Uint8Array;
  readonly #inside: number[] = [];
  readonly #border: number[] = [];

  /** `pieces` are the board's, numbered with the goal piece first. */
  constructor(board: Board, pieces: readonly Piece[], anyDistance: boolean) {
    const bare = new Grid(board);
    this.#bare = bare;
    this.#goalShape = bare.shapeOf(goalPiece(board));
    this.#target = bare.spotOf(goalPiece(board), board.target);
    this.#exits = Array.from(bare.owners, (_, spot) =>
      bare.strides.map((stride) => spot + stride).filter((exit) => bare.fits(this.#goalShape, exit)),
    );
    const targetSpots = new Set(this.#goalShape.map((offset) => this.#target + offset));
    this.#errands = pieces.map((piece, number) => {
      const shape = bare.shapeOf(piece);
      const isDone = (spot: number): boolean =>
        number === GOAL ? spot === this.#target : shape.every((offset) => !targetSpots.has(spot + offset));
      return Array.from(bare.owners, (_, spot) => this.#errand(shape, spot, isDone, anyDistance));
    });
    this.#isCounted = new Uint8Array(pieces.length);
    this.#isSeen = new Uint8Array(bare.owners.length);
  }

  #errand(shape: Shape, from: number, isDone: (spot: number) => boolean, anyDistance: boolean): number {
    if (isDone(from) || !this.#bare.fits(shape, from)) return 0;
    const nearest = this.#bare.reached.subarray(0, this.#bare.reach(shape, from)).find(isDone);
    if (nearest === undefined) return Number.POSITIVE_INFINITY;
    return anyDistance ? 1 : this.#bare.pathTo(nearest).length;
  }

  /** 0 only when solved, and infinite if walls forbid a solution. `owners` must show the pieces at their `spots`. */
  estimate(spots: Uint8Array, owners: Int8Array): number {
    let total = 0;
    for (let number = 0; number < spots.length; number++) {
      const errand = this.#errands[number][spots[number]];
      this.#isCounted[number] = errand > 0 ? 1 : 0;
      total += errand;
    }
    return total === 0 || total === Number.POSITIVE_INFINITY ? total : total + this.#rings(spots[GOAL], owners);
  }

  /**
   * Floods outwards from the goal piece, through pieces that are already counted. Where the flood stops, any way on
   * must shift at least as many pieces as the easiest one does. Then that whole ring is counted, and the flood goes on.
   */
  #rings(from: number, owners: Int8Array): number {
    const inside = this.#inside;
    const border = this.#border;
    this.#isSeen.fill(0);
    this.#isSeen[from] = 1;
    inside[0] = from;
    let total = 0;
    for (let head = 0, flooded = 1; ; ) {
      let stopped = 0;
      let easiest = Number.POSITIVE_INFINITY;
      while (head < flooded) {
        if (inside[head] === this.#target) return total;
        for (const spot of this.#exits[inside[head++]]) {
          if (this.#isSeen[spot]) continue;
          this.#isSeen[spot] = 1;
          const blockers = this.#blockers(spot, owners);
          if (blockers === 0) inside[flooded++] = spot;
          else {
            border[stopped++] = spot;
            easiest = Math.min(easiest, blockers);
          }
        }
      }
      total += easiest;
      for (let index = 0; index < stopped; index++) {
        inside[flooded++] = border[index];
        for (const offset of this.#goalShape) {
          const owner = owners[border[index] + offset];
          if (owner >= 0) this.#isCounted[owner] = 1;
        }
      }
    }
  }

  /** The number of different uncounted pieces in the way of the goal piece at `spot`. */
  #blockers(spot: number, owners: Int8Array): number {
    const shape = this.#goalShape;
    let count = 0;
    for (let index = 0; index < shape.length; index++) {
      const owner = owners[spot + shape[index]];
      if (owner < 0 || this.#isCounted[owner]) continue;
      let first = 0;
      while (owners[spot + shape[first]] !== owner) first++;
      if (first === index) count++;
    }
    return count;
  }
}
