import { GAP } from '../board.ts';
import type { Path } from './grid.ts';
import { costChange, cross } from './pattern.ts';
import { type Assessed, END, MOVE_FIELDS, type Tables, VIEW_BITS } from './tables.ts';

/** What a frame of the stack keeps about a position while the search is below it. */
const CURSOR = 0;
const GAP_CELL = 1;
const PLACEMENT = 2;
const OTHER_PLACEMENT = 3;
const BOUND = 4;
const OTHER_BOUND = 5;
const FRAME = 6;

/** How many positions are expanded between two looks at the clock. */
const STINT = 8192;

export type Stop = 'solved' | 'exhausted' | 'tired' | 'at-fork';

/**
 * One pass of IDA*: looks for a solution of up to `length` moves.
 * It keeps its own stack, so that the hot loop makes no calls and can stop and go on at any point.
 */
export class DepthFirst {
  positions = 0;
  readonly #tables: Tables;
  readonly #length: number;
  /** The gap's cell keeps whichever tile was there last. */
  readonly #tiles: Int32Array;
  readonly #placements: Int32Array;
  readonly #stack: Int32Array;
  #depth = 0;

  constructor(tables: Tables, { board, placements, bounds }: Assessed, length: number) {
    const gap = board.tiles.indexOf(GAP);
    this.#tables = tables;
    this.#length = length;
    this.#tiles = Int32Array.from(board.tiles);
    this.#placements = Int32Array.from(placements);
    this.#stack = new Int32Array((length + 1) * FRAME);
    this.#save(0, tables.firstMoves[gap], gap, bounds[0], bounds[1]);
  }

  get path(): Path {
    return Array.from({ length: this.#depth }, (_, depth) => this.#stack[(depth + 1) * FRAME + GAP_CELL]);
  }

  /** Leaves out everything below the position at which the search stopped. */
  skip(): void {
    this.#stack[this.#depth * FRAME + CURSOR] = 0;
  }

  /** Searches on for a while. It also stops at each position `forkDepth` moves deep, for threads to share them out. */
  run(forkDepth = -1): Stop {
    const expanded = this.#advance(forkDepth);
    this.positions += expanded;
    if (this.#stack[this.#depth * FRAME + BOUND] === 0) return 'solved';
    if (this.#depth === 0) return 'exhausted';
    return this.#depth === forkDepth ? 'at-fork' : 'tired';
  }

  /** Holds nothing but the loop: rarely run code after it would keep throwing away the compiled version. */
  #advance(forkDepth: number): number {
    const tables = this.#tables;
    const { moves, slotOf, baseOf } = tables;
    const tiles = this.#tiles;
    const placements = this.#placements;
    const stack = this.#stack;
    const length = this.#length;
    let depth = this.#depth;
    let cursor = stack[depth * FRAME + CURSOR];
    let gap = stack[depth * FRAME + GAP_CELL];
    let bound = stack[depth * FRAME + BOUND];
    let otherBound = stack[depth * FRAME + OTHER_BOUND];
    let expanded = 0;

    for (;;) {
      const cell = moves[cursor];
      if (cell === END) {
        if (depth === 0) break;
        const frame = --depth * FRAME;
        const previousGap = stack[frame + GAP_CELL];
        const tile = tiles[previousGap];
        tiles[gap] = tile;
        gap = previousGap;
        placements[slotOf[tile << VIEW_BITS]] = stack[frame + PLACEMENT];
        placements[slotOf[(tile << VIEW_BITS) | 1]] = stack[frame + OTHER_PLACEMENT];
        cursor = stack[frame + CURSOR];
        bound = stack[frame + BOUND];
        otherBound = stack[frame + OTHER_BOUND];
        continue;
      }

      const move = cursor;
      cursor += MOVE_FIELDS;
      const tile = tiles[cell];
      const slot = slotOf[tile << VIEW_BITS];
      const before = placements[slot];
      const after = cross(tables, baseOf[tile << VIEW_BITS], before, moves[move + 1]);
      const nextBound = bound + costChange(before, after);
      if (depth + nextBound >= length) continue;

      const otherSlot = slotOf[(tile << VIEW_BITS) | 1];
      const otherBefore = placements[otherSlot];
      const otherAfter = cross(tables, baseOf[(tile << VIEW_BITS) | 1], otherBefore, moves[move + 2]);
      const nextOtherBound = otherBound + costChange(otherBefore, otherAfter);
      if (depth + nextOtherBound >= length) continue;

      this.#save(depth, cursor, gap, bound, otherBound);
      stack[depth * FRAME + PLACEMENT] = before;
      stack[depth * FRAME + OTHER_PLACEMENT] = otherBefore;
      placements[slot] = after;
      placements[otherSlot] = otherAfter;
      tiles[gap] = tile;
      gap = cell;
      cursor = moves[move + 3];
      bound = nextBound;
      otherBound = nextOtherBound;
      depth++;
      if (++expanded === STINT || bound === 0 || depth === forkDepth) break;
    }

    this.#save(depth, cursor, gap, bound, otherBound);
    this.#depth = depth;
    return expanded;
  }

  #save(depth: number, cursor: number, gap: number, bound: number, otherBound: number): void {
    const frame = depth * FRAME;
    this.#stack[frame + CURSOR] = cursor;
    this.#stack[frame + GAP_CELL] = gap;
    this.#stack[frame + BOUND] = bound;
    this.#stack[frame + OTHER_BOUND] = otherBound;
  }
}
