import { ALL_ROWS, type Bitboard, clearRows, countBits, heightOf, stackHeight } from './bitboard.ts';
import type { Weights } from './weights.ts';

const MOST_COVER = 6;

/** Scores the shape of a stack. Higher is better. */
export class Evaluator {
  readonly #weights: Weights;
  readonly #afterSpin: Bitboard;

  constructor(weights: Weights, width: number) {
    this.#weights = weights;
    this.#afterSpin = new Int32Array(width);
  }

  /** `safeRows` is how high the stack may be before it is in danger. */
  score(board: Bitboard, safeRows: number): number {
    const { danger, slot0, slot1, slot2 } = this.#weights;
    const excess = Math.max(stackHeight(board) - safeRows, 0);
    const risk = danger * excess * excess;
    const lines = slot2 === 0 ? -1 : this.#spinIntoSlot(board);
    if (lines < 0) return risk + this.#shape(board);
    // A slot looks like a hole under a cliff, so the stack is judged as the spin would leave it.
    return risk + (lines === 2 ? slot2 : lines === 1 ? slot1 : slot0) + this.#shape(this.#afterSpin);
  }

  /**
   * Looks for a slot like this one, or its mirror image, and plays a T into it on `#afterSpin`.
   * Gives the lines cleared, or -1 if there is no slot.
   *
   *     . . #
   *     T T T
   *     # T #
   */
  #spinIntoSlot(board: Bitboard): number {
    for (let x = 1; x + 1 < board.length; x++) {
      const open = Math.min(board[x - 1], board[x + 1]);
      const roofed = Math.max(board[x - 1], board[x + 1]);
      const y = heightOf(open);
      if (heightOf(board[x]) >= y || ((roofed >> (y - 1)) & 0b111) !== 0b101) continue;
      const after = this.#afterSpin;
      for (let column = 0; column < board.length; column++) after[column] = board[column];
      after[x - 1] |= 1 << y;
      after[x] |= 0b11 << (y - 1);
      after[x + 1] |= 1 << y;
      return clearRows(after);
    }
    return -1;
  }

  #shape(board: Bitboard): number {
    const weights = this.#weights;
    // A lower column is always a smaller number.
    let well = 0;
    for (let x = 1; x < board.length; x++) if (board[x] <= board[well]) well = x;

    let score = 0;
    let holedRows = 0;
    let fullBesideWell = ALL_ROWS;
    let highest = 0;
    let previous = -1;
    for (let x = 0; x < board.length; x++) {
      const column = board[x];
      const height = heightOf(column);
      const holes = ~column & ((1 << height) - 1);
      if (holes !== 0) {
        holedRows |= holes;
        score += weights.hole * countBits(holes) + weights.cover * Math.min(height - heightOf(holes), MOST_COVER);
      }
      if (x > 0) score += weights.edge * countBits(column ^ board[x - 1]);
      if (x === well) continue;
      const step = previous < 0 ? 0 : Math.abs(height - previous);
      score += (weights.step + weights.stepSquared * step) * step;
      fullBesideWell &= column;
      highest = Math.max(highest, height);
      previous = height;
    }

    const besideWalls = 2 * highest - countBits(board[0]) - countBits(board[board.length - 1]);
    const ready = fullBesideWell >> heightOf(board[well]);
    const wellRows = Math.min(countBits(ready & ~(ready + 1)), 4);
    const inset = wellRows > 0 ? Math.min(well, board.length - 1 - well, 3) : 0;
    score += weights.height * highest + weights.edge * besideWalls + weights.holedRow * countBits(holedRows);
    return score + weights.wellRow * wellRows + weights.wellInset * inset;
  }
}
