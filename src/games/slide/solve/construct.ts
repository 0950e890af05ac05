// Solves a board as a person does, a row or a column at a time. It is quick and cannot fail, but wastes moves.
import { type Board, cellDistance, GAP } from '../board.ts';
import { byWayOfCorner, CELL_BITS, neighboursOf, type Path, withoutUndoing } from './grid.ts';

/** Judges the cells of the gap and then of each steered tile. */
type Goal = (cells: readonly number[]) => boolean;

class Construction {
  readonly #start: Board;
  readonly #tiles: number[];
  readonly #steps: number[] = [];
  /** The cells that are not finished yet. */
  readonly #open: Set<number>;
  readonly #neighbours: readonly number[][];

  constructor(board: Board) {
    this.#start = board;
    this.#tiles = [...board.tiles];
    this.#neighbours = neighboursOf(board);
    this.#open = new Set(board.tiles.keys());
  }

  get path(): Path {
    // One search may begin by undoing the end of the last.
    return withoutUndoing(this.#start, this.#steps);
  }

  /** Finishes a row or column of the open rectangle. The next line lies `inward` cells further on. */
  finishLine(line: readonly number[], inward: number): void {
    for (const home of line.slice(0, -2)) {
      this.#bring(home + 1, home, 0);
      this.#open.delete(home);
    }
    const [first, corner] = line.slice(-2);
    const tiles = this.#tiles;
    if (tiles[first] !== first + 1 || tiles[corner] !== corner + 1) this.#finishPair(first, corner, inward);
    this.#open.delete(first);
    this.#open.delete(corner);
  }

  finishLastSquare(): void {
    const homes = [...this.#open].sort((a, b) => a - b).slice(0, -1);
    const tiles = homes.map((home) => home + 1);
    this.#steer(tiles, this.#open, (cells) => homes.every((home, index) => cells[index + 1] === home));
  }

  /** The last tile of a line cannot go in alone, so the last two meet in a 2x3 nook and go in together. */
  #finishPair(first: number, corner: number, inward: number): void {
    const nook = new Set([first, corner].flatMap((cell) => [cell, cell + inward, cell + 2 * inward]));
    this.#bring(first + 1, corner, 0);
    this.#open.delete(corner);
    this.#bring(corner + 1, corner, 3);
    this.#steer([corner + 1], this.#open, ([gap, cell]) => nook.has(gap) && nook.has(cell));
    this.#steer([first + 1, corner + 1], nook, ([, one, other]) => one === first && other === corner);
  }

  /** Brings a tile to `within` steps of a cell. It goes a step at a time, so that each search stays small. */
  #bring(tile: number, target: number, within: number): void {
    const distanceOf = (cell: number): number => cellDistance(this.#start.width, cell, target);
    for (let left = distanceOf(this.#tiles.indexOf(tile)); left > within; left--) {
      this.#steer([tile], this.#open, ([, cell]) => distanceOf(cell) < left);
    }
  }

  /** A breadth-first search within the cells `open`, which follows only the gap and `tiles`. */
  #steer(tiles: readonly number[], open: ReadonlySet<number>, isGoal: Goal): void {
    const keyOf = (cells: readonly number[]): number => cells.reduce((key, cell) => key * 2 ** CELL_BITS + cell, 0);
    const start = [GAP, ...tiles].map((tile) => this.#tiles.indexOf(tile));
    const queue = [start];
    const parents = [-1];
    const seen = new Set([keyOf(start)]);
    let node = 0;
    for (; !isGoal(queue[node]); node++) {
      const [gap] = queue[node];
      for (const target of this.#neighbours[gap]) {
        if (!open.has(target)) continue;
        const next = queue[node].map((cell) => (cell === target ? gap : cell));
        next[0] = target;
        if (seen.has(keyOf(next))) continue;
        seen.add(keyOf(next));
        queue.push(next);
        parents.push(node);
      }
    }
    const steps: number[] = [];
    for (; node > 0; node = parents[node]) steps.unshift(queue[node][0]);
    let [gap] = start;
    for (const cell of steps) {
      [this.#tiles[gap], this.#tiles[cell], gap] = [this.#tiles[cell], GAP, cell];
      this.#steps.push(cell);
    }
  }
}

const lineOf = (start: number, length: number, step: number): number[] =>
  Array.from({ length }, (_, index) => start + index * step);

/** Brings only the top row home. The board must have three rows or more. */
export function constructTopRow(board: Board): Path {
  const construction = new Construction(board);
  construction.finishLine(lineOf(0, board.width, 1), board.width);
  return construction.path;
}

function constructUsual(board: Board): Path {
  const { width, height } = board;
  const construction = new Construction(board);
  for (let top = 0, left = 0; height - top > 2 || width - left > 2; ) {
    const corner = top * width + left;
    if (height - top >= width - left) {
      construction.finishLine(lineOf(corner, width - left, 1), width);
      top++;
    } else {
      construction.finishLine(lineOf(corner, height - top, width), 1);
      left++;
    }
  }
  construction.finishLastSquare();
  return construction.path;
}

/** The board must be solvable. */
export const construct = (board: Board): Path => byWayOfCorner(board, constructUsual);
