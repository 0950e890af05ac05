import { DIRECTIONS, OFFSETS } from '../../../core/direction.ts';
import type { Board, Cell, Piece } from '../board.ts';

/** How far each of a piece's cells lies from its first, in spots. */
export type Shape = readonly number[];

export const VACANT = -1;
const SOLID = -2;

/**
 * A board that a search may change. Cells are numbered *spots*, with a solid border round them so that no step needs
 * a bounds check; the largest board's spots fit in a byte. A piece stands at the spot of its first cell.
 */
export class Grid {
  /** For each spot: the number of the piece on it, `VACANT` or `SOLID`. */
  readonly owners: Int8Array;
  /** What a step adds to a spot, in the order of `DIRECTIONS`. */
  readonly strides: readonly number[];
  /** The spots that the last `reach` found, nearest first. */
  readonly reached: Uint8Array;
  /** For each of those spots, the index of the direction that led to it. */
  readonly #cameBy: Uint8Array;
  /** Spots are marked with the number of the walk, which saves clearing the marks. */
  readonly #marks: Uint32Array;
  #walks = 0;
  readonly #pitch: number;

  /** Holds the walls, but no pieces yet. */
  constructor({ width, height, walls }: Board) {
    this.#pitch = width + 1;
    this.strides = DIRECTIONS.map((direction) => OFFSETS[direction].y * this.#pitch + OFFSETS[direction].x);
    const spots = (height + 2) * this.#pitch;
    this.owners = new Int8Array(spots).fill(SOLID);
    for (let y = 0; y < height; y++) this.owners.fill(VACANT, this.spot({ x: 0, y }), this.spot({ x: width, y }));
    for (const wall of walls) this.owners[this.spot(wall)] = SOLID;
    this.reached = new Uint8Array(spots);
    this.#cameBy = new Uint8Array(spots);
    this.#marks = new Uint32Array(spots);
  }

  spot({ x, y }: Cell): number {
    return (y + 1) * this.#pitch + x;
  }

  cell(spot: number): Cell {
    return { x: spot % this.#pitch, y: Math.floor(spot / this.#pitch) - 1 };
  }

  /** Where a piece stands when its corner is at `corner`. */
  spotOf(piece: Piece, corner: Cell = piece): number {
    return this.spot(corner) + piece.cells[0].x;
  }

  shapeOf({ cells }: Piece): Shape {
    return cells.map((cell) => this.spot(cell) - this.spot(cells[0]));
  }

  paint(shape: Shape, spot: number, owner: number): void {
    for (let index = 0; index < shape.length; index++) this.owners[spot + shape[index]] = owner;
  }

  fits(shape: Shape, spot: number): boolean {
    for (let index = 0; index < shape.length; index++) if (this.owners[spot + shape[index]] !== VACANT) return false;
    return true;
  }

  /** Fills `reached` with `from` and the spots that a lifted piece can slide to, and returns their number. */
  reach(shape: Shape, from: number, anyDistance = true): number {
    const walk = ++this.#walks;
    this.#marks[from] = walk;
    this.reached[0] = from;
    let count = 1;
    for (let head = 0; head < (anyDistance ? count : 1); head++) {
      for (let direction = 0; direction < this.strides.length; direction++) {
        const spot = this.reached[head] + this.strides[direction];
        if (this.#marks[spot] === walk || !this.fits(shape, spot)) continue;
        this.#marks[spot] = walk;
        this.#cameBy[spot] = direction;
        this.reached[count++] = spot;
      }
    }
    return count;
  }

  /** The letters of a shortest path to a spot that the last `reach` found. */
  pathTo(spot: number): string {
    let path = '';
    for (let at = spot; at !== this.reached[0]; at -= this.strides[this.#cameBy[at]]) {
      path = DIRECTIONS[this.#cameBy[at]] + path;
    }
    return path;
  }
}
