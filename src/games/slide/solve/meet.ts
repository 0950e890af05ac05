// Proves lengths in runs. The tiles' distances say little about those, so this search meets in the middle instead: it
// marks every position near the goal, and then follows from the start only the runs that may lead to one.
import { type Board, GAP } from '../board.ts';
import { CELL_BITS, cellsBetween, goalOf, neighboursOf, type Path, saltsOf } from './grid.ts';
import type { PassResult } from './pass.ts';

/** How many positions are visited between two looks at the clock. */
const STINT = 8192;
/** Slots for each position that is marked. With fewer, too many strangers look near the goal. */
const SLOTS_A_MARK = 4;
const LEAST_SLOTS = 1 << 12;

type Verdict = 'deeper' | 'skip' | 'stop';

/** For each cell and axis, the lines of cells that the gap can run along. */
function linesOf(board: Board): number[][][][] {
  const neighbours = neighboursOf(board);
  const lineOf = (from: number, next: number): number[] =>
    neighbours[from].includes(next) ? [next, ...lineOf(next, 2 * next - from)] : [];
  return neighbours.map((_, gap) => [1, board.width].map((step) => [lineOf(gap, gap - step), lineOf(gap, gap + step)]));
}

export class Meeting {
  readonly #board: Board;
  readonly #goal: Board;
  readonly #lines: number[][][][];
  readonly #salts: Int32Array;
  readonly #mostSlots: number;
  readonly #isLate: () => boolean;
  /** By hash: 1 more than the fewest runs from the goal, or 0 beyond `#radius`. A clash only makes it too low. */
  #marks = new Uint8Array(1);
  #radius = -1;
  #markCount = 1;
  #positions = 0;

  constructor(board: Board, bytes: number, isLate: () => boolean) {
    this.#board = board;
    this.#goal = goalOf(board);
    this.#lines = linesOf(board);
    this.#salts = saltsOf(board);
    this.#mostSlots = 2 ** Math.floor(Math.log2(bytes / 2));
    this.#isLate = isLate;
  }

  /** Looks for a solution of `length` runs, given that none is shorter. */
  pass(length: number): PassResult {
    this.#positions = 0;
    const slots = SLOTS_A_MARK * this.#markCount * (Math.max(this.#board.width, this.#board.height) - 1);
    if (this.#radius < length >> 1 && slots <= 2 * this.#mostSlots) this.#mark(this.#radius + 1, slots);
    const marks = this.#marks;
    const radius = this.#radius;
    const goal = this.#goal.tiles;
    let isSolved = false;
    const path = this.#walk(this.#board, (hash, runs, tiles) => {
      if (length - runs > radius) return runs < length ? 'deeper' : 'skip';
      const mark = marks[hash & (marks.length - 1)];
      if (mark === 0 || mark - 1 > length - runs) return 'skip';
      if (runs < length) return 'deeper';
      isSolved = goal.every((tile, cell) => tile === GAP || tile === tiles[cell]);
      return isSolved ? 'stop' : 'skip';
    });
    return { path: isSolved ? path : undefined, exhausted: !path && radius >= 0, positions: this.#positions };
  }

  #mark(radius: number, slots: number): void {
    const marks = new Uint8Array(Math.min(this.#mostSlots, 2 ** Math.ceil(Math.log2(Math.max(slots, LEAST_SLOTS)))));
    const wasStopped = this.#walk(this.#goal, (hash, runs) => {
      const slot = hash & (marks.length - 1);
      if (marks[slot] === 0 || marks[slot] > runs) marks[slot] = runs + 1;
      return runs < radius ? 'deeper' : 'skip';
    });
    if (wasStopped) return;
    this.#marks = marks;
    this.#radius = radius;
    this.#markCount = this.#positions;
  }

  /**
   * Follows runs that go along and across in turn, as a shortest solution's do. If `judge` or the clock stops it, it
   * returns the way that it had come.
   */
  #walk(from: Board, judge: (hash: number, runs: number, tiles: Int32Array) => Verdict): Path | undefined {
    const tiles = Int32Array.from(from.tiles);
    const lines = this.#lines;
    const salts = this.#salts;
    let stops: number[] = [];

    const descend = (gap: number, axis: number, hash: number, runs: number): boolean => {
      for (const line of lines[gap][axis]) {
        let next = hash;
        let empty = gap;
        for (const cell of line) {
          const tile = tiles[cell];
          tiles[empty] = tile;
          tiles[cell] = GAP;
          next ^= salts[(tile << CELL_BITS) | cell] ^ salts[(tile << CELL_BITS) | empty];
          empty = cell;
          const verdict = ++this.#positions % STINT === 0 && this.#isLate() ? 'stop' : judge(next, runs + 1, tiles);
          if (verdict === 'stop' || (verdict === 'deeper' && descend(cell, 1 - axis, next, runs + 1))) {
            stops = [...cellsBetween(from, gap, cell), ...stops];
            return true;
          }
        }
        for (let at = line.length - 1; at >= 0; at--) tiles[line[at]] = tiles[at > 0 ? line[at - 1] : gap];
        tiles[gap] = GAP;
      }
      return false;
    };

    const gap = tiles.indexOf(GAP);
    const hash = from.tiles.reduce(
      (sum, tile, cell) => (tile === GAP ? sum : sum ^ salts[(tile << CELL_BITS) | cell]),
      0,
    );
    const verdict = judge(hash, 0, tiles);
    const wasStopped = verdict === 'deeper' ? descend(gap, 0, hash, 0) || descend(gap, 1, hash, 0) : verdict === 'stop';
    return wasStopped ? stops : undefined;
  }
}
