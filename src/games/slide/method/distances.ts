import { DIRECTIONS, type Direction } from '../../../core/direction.ts';
import { type Board, GAP, type Size, sourceCell } from '../board.ts';
import { follow, neighboursOf } from '../solve/grid.ts';

export interface Placement {
  readonly tile: number;
  readonly cell: number;
}

/** To bring a few tiles somewhere, without moving certain others. Where the rest end up does not matter. */
export interface Task {
  readonly wanted: readonly Placement[];
  readonly fixed: readonly Placement[];
}

export const atHome = (cell: number): Placement => ({ tile: cell + 1, cell });

export const holds = ({ tiles }: Board, placements: readonly Placement[]): boolean =>
  placements.every(({ tile, cell }) => tiles[cell] === tile);

const SIDES = 4;

/** The most open cells in which two tiles can be followed at once: the tables grow as the cube of this. */
export const MAX_PAIR_CELLS = 100;

/**
 * The fewest moves that finish a task from any board, by a breadth-first search back from its end, which goes only as
 * far as it is asked. A key packs the cells of the wanted tiles, and last the gap's.
 */
export class Distances {
  readonly #task: Task;
  /** Each cell's number among those that are not fixed, or -1. */
  readonly #ranks: readonly number[];
  readonly #bits: number;
  /** By rank and side: the rank of the cell there, or its own where there is none. */
  readonly #beside: Uint16Array;
  /** By key: 1 more than the distance, or 0 if it is not reached. */
  readonly #table: Uint16Array;
  readonly #queue: Int32Array;
  #head = 0;
  #length = 0;

  constructor(size: Size, task: Task) {
    const around = neighboursOf(size);
    const fixed = new Set(task.fixed.map(({ cell }) => cell));
    const open = [...around.keys()].filter((cell) => !fixed.has(cell));
    const ranks = around.map((_, cell) => open.indexOf(cell));
    this.#task = task;
    this.#ranks = ranks;
    this.#bits = 32 - Math.clz32(open.length - 1);
    this.#beside = Uint16Array.from({ length: SIDES * open.length }, (_, index) => {
      const rank = Math.floor(index / SIDES);
      const other = ranks[around[open[rank]][index % SIDES]];
      return other >= 0 ? other : rank;
    });
    this.#table = new Uint16Array(1 << (this.#bits * (task.wanted.length + 1)));
    this.#queue = new Int32Array(open.length ** (task.wanted.length + 1));

    const ends = task.wanted.map(({ cell }) => ranks[cell]);
    const gaps = ends.includes(-1) ? [] : [...open.keys()].filter((gap) => !ends.includes(gap));
    for (const gap of gaps) {
      const key = this.#keyOf([...ends, gap]);
      this.#table[key] = 1;
      this.#queue[this.#length++] = key;
    }
  }

  /** Infinite if there is no way, or a fixed tile is out of its place. */
  from(board: Board): number {
    if (!holds(board, this.#task.fixed)) return Number.POSITIVE_INFINITY;
    const followed = [...this.#task.wanted.map(({ tile }) => tile), GAP];
    const key = this.#keyOf(followed.map((tile) => this.#ranks[board.tiles.indexOf(tile)]));
    while (!this.#table[key] && this.#head < this.#length) this.#expand(this.#queue[this.#head++]);
    return (this.#table[key] || Number.POSITIVE_INFINITY) - 1;
  }

  /** A shortest way, which is empty if there is none. It goes straight on where it can, as one push does. */
  way(start: Board): Direction[] {
    const moves: Direction[] = [];
    let board = start;
    for (let left = this.from(start); left > 0 && Number.isFinite(left); left--) {
      for (const direction of [...moves.slice(-1), ...DIRECTIONS]) {
        const source = sourceCell(board, board.tiles.indexOf(GAP), direction);
        const next = source < 0 ? board : follow(board, [source]);
        if (this.from(next) >= left) continue;
        moves.push(direction);
        board = next;
        break;
      }
    }
    return moves;
  }

  #keyOf(ranks: readonly number[]): number {
    return ranks.reduce((key, rank) => (key << this.#bits) | rank, 0);
  }

  #expand(key: number): void {
    const table = this.#table;
    const bits = this.#bits;
    const mask = (1 << bits) - 1;
    const allBits = bits * (this.#task.wanted.length + 1);
    const gap = key & mask;
    for (let side = 0; side < SIDES; side++) {
      const rank = this.#beside[SIDES * gap + side];
      const swap = gap ^ rank;
      let next = key ^ swap;
      for (let shift = bits; shift < allBits; shift += bits)
        if (((key >> shift) & mask) === rank) next ^= swap << shift;
      if (table[next]) continue;
      table[next] = table[key] + 1;
      this.#queue[this.#length++] = next;
    }
  }
}
