import { type Board, goalPiece, type Size } from '../board.ts';
import { Estimator } from './estimate.ts';
import { Grid, type Shape, VACANT } from './grid.ts';
import type { Slide } from './search.ts';

/**
 * A board of any size and shapes, as A* works on it. Pieces are numbered with the goal piece first and equal shapes
 * side by side. A key lists their spots, sorted among equal shapes, so that swapping equal pieces makes no new key.
 */
export class Position {
  readonly grid: Grid;
  readonly #shapes: readonly Shape[];
  /** Equal for pieces that may be swapped. */
  readonly #kinds: readonly number[];
  readonly #spots: Uint8Array;
  readonly #key: Uint8Array;
  readonly #target: number;
  readonly #goalSize: Size;
  readonly #estimator: Estimator;

  constructor(board: Board, anyDistance: boolean) {
    const grid = new Grid(board);
    const goal = goalPiece(board);
    const names = board.pieces.map((piece) => (piece === goal ? 'goal' : grid.shapeOf(piece).join()));
    const sorted = board.pieces
      .map((piece, index) => ({ piece, kind: piece === goal ? -1 : names.indexOf(names[index]) }))
      .sort((one, other) => one.kind - other.kind || grid.spotOf(one.piece) - grid.spotOf(other.piece));
    const pieces = sorted.map(({ piece }) => piece);

    this.grid = grid;
    this.#kinds = sorted.map(({ kind }) => kind);
    this.#shapes = pieces.map((piece) => grid.shapeOf(piece));
    this.#spots = Uint8Array.from(pieces, (piece) => grid.spotOf(piece));
    this.#key = this.#spots.slice();
    this.#target = grid.spotOf(goal, board.target);
    this.#goalSize = goal;
    this.#estimator = new Estimator(board, pieces, anyDistance);
    this.load(this.#key);
  }

  /** That of the loaded position or, during a visit, of the successor. It is overwritten by the next. */
  get key(): Uint8Array {
    return this.#key;
  }

  get isSolved(): boolean {
    return this.#spots[0] === this.#target;
  }

  /** A lower bound for the position that `key` stands for. */
  estimate(): number {
    return this.#estimator.estimate(this.#spots, this.grid.owners);
  }

  /**
   * How far the empty cells are from the spot ahead of the goal piece. It bounds nothing, but on a crowded board it
   * shows progress during the many moves that leave the estimate as it was.
   */
  scatter(): number {
    const { grid } = this;
    const [goal, target] = [grid.cell(this.#spots[0]), grid.cell(this.#target)];
    const ahead = (from: number, to: number, size: number) => from + (to > from ? size : to < from ? -1 : size >> 1);
    const x = ahead(goal.x, target.x, this.#goalSize.width);
    const y = ahead(goal.y, target.y, this.#goalSize.height);
    let total = 0;
    for (let spot = grid.owners.indexOf(VACANT); spot >= 0; spot = grid.owners.indexOf(VACANT, spot + 1)) {
      const cell = grid.cell(spot);
      total += Math.abs(cell.x - x) + Math.abs(cell.y - y);
    }
    return total;
  }

  load(key: Uint8Array): void {
    const shapes = this.#shapes;
    for (let piece = 0; piece < shapes.length; piece++) this.grid.paint(shapes[piece], this.#spots[piece], VACANT);
    this.#spots.set(key);
    this.#key.set(key);
    for (let piece = 0; piece < shapes.length; piece++) this.grid.paint(shapes[piece], key[piece], piece);
  }

  /** Makes each move in turn, calls `visit` with the spot that the piece left, and takes the move back. */
  forEachMove(anyDistance: boolean, visit: (from: number) => void): void {
    const { grid } = this;
    for (let piece = 0; piece < this.#shapes.length; piece++) {
      const shape = this.#shapes[piece];
      const from = this.#spots[piece];
      grid.paint(shape, from, VACANT);
      const count = grid.reach(shape, from, anyDistance);
      for (let index = 1; index < count; index++) {
        const to = grid.reached[index];
        grid.paint(shape, to, piece);
        this.#spots[piece] = to;
        this.#sortIntoKey(piece);
        visit(from);
        grid.paint(shape, to, VACANT);
      }
      this.#spots[piece] = from;
      grid.paint(shape, from, piece);
    }
  }

  /** Only the piece that moved can be out of order. */
  #sortIntoKey(piece: number): void {
    const key = this.#key;
    const kinds = this.#kinds;
    const spot = this.#spots[piece];
    key.set(this.#spots);
    let at = piece;
    for (; at > 0 && kinds[at - 1] === kinds[piece] && key[at - 1] > spot; at--) key[at] = key[at - 1];
    for (; at + 1 < key.length && kinds[at + 1] === kinds[piece] && key[at + 1] < spot; at++) key[at] = key[at + 1];
    key[at] = spot;
  }

  /** The slide between the keys of two neighbouring positions. */
  difference(before: Uint8Array, after: Uint8Array): Slide {
    const onlyIn = (one: Uint8Array, other: Uint8Array) =>
      this.grid.cell(one.find((spot) => !other.includes(spot)) as number);
    return { from: onlyIn(before, after), to: onlyIn(after, before) };
  }
}
