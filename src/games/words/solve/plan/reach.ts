import { type Board, NOWHERE } from '../../engine/board.ts';

/** Floods a chart from a cell. */
export class Reach {
  /** The cells reached, nearest first, up to `size`. */
  readonly cells: Int32Array;
  size = 0;
  /** -1 where a cell was not reached. */
  readonly distance: Int32Array;
  readonly #board: Board;
  readonly #arrivedBy: Int8Array;

  constructor(board: Board) {
    this.#board = board;
    this.cells = new Int32Array(board.stacks.length);
    this.distance = new Int32Array(board.stacks.length).fill(-1);
    this.#arrivedBy = new Int8Array(board.stacks.length);
  }

  /** Spreads over the cells that have none of the marks in `barred`, and stops early at `goal`. */
  flood(chart: Uint8Array, barred: number, starts: readonly number[], goal = NOWHERE): void {
    const { cells, distance } = this;
    for (let index = 0; index < this.size; index++) distance[cells[index]] = -1;
    let size = 0;
    for (const start of starts) {
      if (distance[start] < 0) cells[size++] = start;
      distance[start] = 0;
    }
    for (let head = 0; head < size && cells[head] !== goal; head++) {
      const cell = cells[head];
      for (let direction = 0; direction < 4; direction++) {
        const next = this.#board.neighbour(cell, direction);
        if (next === NOWHERE || distance[next] >= 0 || chart[next] & barred) continue;
        distance[next] = distance[cell] + 1;
        this.#arrivedBy[next] = direction;
        cells[size++] = next;
      }
    }
    this.size = size;
  }

  has(cell: number): boolean {
    return cell !== NOWHERE && this.distance[cell] >= 0;
  }

  pathTo(goal: number): number[] {
    const path: number[] = [];
    for (let cell = goal; this.distance[cell] > 0; cell = this.#board.neighbour(cell, this.#arrivedBy[cell] ^ 2)) {
      path.push(this.#arrivedBy[cell]);
    }
    return path.reverse();
  }
}
