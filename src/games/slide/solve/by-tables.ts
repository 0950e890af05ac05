// A beam search led by the pattern databases, for boards that are small enough to have them.
import { type Board, cellDistance, GAP } from '../board.ts';
import { Beam, type Guide } from './beam.ts';
import { frameOf } from './frame.ts';
import {
  CELL_BITS,
  gapHomeOf,
  goalOf,
  type Metric,
  type Path,
  priceChange,
  pricesOf,
  totalPrice,
  wayBetween,
} from './grid.ts';
import type { Pace } from './pace.ts';
import { costChange, cross } from './pattern.ts';
import { type Assessed, type Heuristic, type Tables, VIEW_BITS } from './tables.ts';

/** What each step between a tile and its home costs. */
const STEP_PRICE = 8;
/**
 * What each move costs that a view asks beyond those steps, by the number of views. Together they make it dearer than a
 * step, since a tangle that they see hints at more that they do not.
 */
const tanglePrice = (views: number): number => (views === 2 ? 6 : 4);
/**
 * The tables miss that a tile left far from home is dear to fetch at the end, when it must cross finished ground, so
 * distance is also priced by its square. Beams that run side by side take these prices in turn, and so err differently.
 */
const STRAGGLER_PRICES = [2, 3, 1, 4];

/** Where a beam starts and what leads it, as plain data that a thread can be sent. */
export interface Course {
  readonly start: Assessed;
  /** All of a position's score but the tables' part. */
  readonly prices: Int32Array;
}

/** Its notes are the placement in each slot, and its memo is the moved tile's next placement in each view. */
class TableGuide implements Guide {
  readonly score: number;
  readonly notes: readonly number[];
  readonly memoLength: number;
  readonly #tables: Tables;
  readonly #cells: number;
  readonly #prices: Int32Array;
  readonly #boundPrice: number;

  constructor(tables: Tables, { start: { board, placements, bounds }, prices }: Course) {
    this.#tables = tables;
    this.#cells = board.tiles.length;
    this.#prices = prices;
    this.#boundPrice = tanglePrice(bounds.length);
    this.score = bounds.reduce((sum, bound) => sum + this.#boundPrice * bound, totalPrice(prices, board));
    this.notes = placements;
    this.memoLength = bounds.length;
  }

  scoreAfter(
    words: Int32Array,
    at: number,
    tile: number,
    cell: number,
    gap: number,
    score: number,
    memos: Int32Array,
    memo: number,
  ): number {
    const tables = this.#tables;
    const { slotOf, baseOf, edgeOf } = tables;
    const edges = (gap * this.#cells + cell) << 1;
    let moves = 0;
    for (let view = 0; view < this.memoLength; view++) {
      const key = (tile << VIEW_BITS) | view;
      const before = words[(at + slotOf[key]) | 0];
      const after = cross(tables, baseOf[key], before, edgeOf[edges | (view & 1)]);
      memos[(memo + view) | 0] = after;
      moves = (moves + costChange(before, after)) | 0;
    }
    return score + Math.imul(this.#boundPrice, moves) + priceChange(this.#prices, tile, cell, gap);
  }

  update(
    words: Int32Array,
    at: number,
    tile: number,
    _cell: number,
    _gap: number,
    memos: Int32Array,
    memo: number,
  ): void {
    const { slotOf } = this.#tables;
    for (let view = 0; view < this.memoLength; view++) {
      words[(at + slotOf[(tile << VIEW_BITS) | view]) | 0] = memos[(memo + view) | 0];
    }
  }
}

/**
 * The tables may be for another home of the gap than the board's. They then judge the tangles on the way to the goal
 * with its gap slid there, which are much the same, while distances are to the true homes.
 */
function courseOf({ assess, gapHome }: Heuristic, board: Board, stragglerPrice: number): Course {
  const way = [gapHomeOf(board), ...wayBetween(board, gapHomeOf(board), gapHome)];
  const numberOf = (tile: number): number => (way.indexOf(tile - 1) > 0 ? way[way.indexOf(tile - 1) - 1] + 1 : tile);
  const start = assess({ ...board, tiles: board.tiles.map(numberOf) });
  const views = start.bounds.length;
  const truePrices = pricesOf(board, (x, y) => STEP_PRICE * (x + y) + stragglerPrice * (x * (x - 1) + y * (y - 1)));
  const prices = new Int32Array(truePrices.length);
  for (const tile of board.tiles.filter((tile) => tile !== GAP)) {
    const number = numberOf(tile);
    for (const cell of board.tiles.keys()) {
      const steps = cellDistance(board.width, cell, number - 1);
      prices[(number << CELL_BITS) | cell] =
        truePrices[(tile << CELL_BITS) | cell] - views * tanglePrice(views) * steps;
    }
  }
  return { start, prices };
}

export interface Attempt {
  readonly course: Course;
  /** The board's solution, from the course's. */
  turnBack(path: Path): Path;
}

/**
 * Odd attempts go from the goal to the board. A beam errs most where it is furthest from its end, so the two ways
 * seldom make the same mistake, and the better of them is worth more than one beam twice as wide.
 */
export function attemptAt(heuristic: Heuristic, board: Board, number: number): Attempt {
  const stragglerPrice = STRAGGLER_PRICES[(number >> 1) % STRAGGLER_PRICES.length];
  if (number % 2 === 0) return { course: courseOf(heuristic, board, stragglerPrice), turnBack: (path) => path };
  const frame = frameOf(goalOf(board), board);
  return {
    course: courseOf(heuristic, frame.board, stragglerPrice),
    turnBack: (path) => [gapHomeOf(board), ...frame.turnBack(path)].slice(0, -1).reverse(),
  };
}

export function solveByTables(tables: Tables, course: Course, metric: Metric, pace: Pace): Path | undefined {
  const beam = new Beam(course.start.board, new TableGuide(tables, course), metric, pace.widest);
  while (beam.score > 0) {
    const width = pace.nextWidth(beam.count);
    if (width === 0 || !beam.advance(width)) return undefined;
  }
  return beam.pathTo(beam.best);
}
