// A beam search led by the pattern databases, for boards that are small enough to have them.
import { Beam, type Guide } from './beam.ts';
import { type Path, priceChange, pricesOf, totalPrice } from './grid.ts';
import type { Pace } from './pace.ts';
import { costChange, cross } from './pattern.ts';
import type { Assessed, Tables } from './tables.ts';

/** What one move is worth, in each view's bound. */
const BOUND_WEIGHT = 4;

/**
 * The bounds miss that a tile left far from home is dear to fetch at the end, when it must cross finished ground.
 * Pricing distance by its square makes a beam of the same width find solutions about 3% shorter.
 */
const stragglerPrice = (x: number, y: number): number => 2 * (x * (x - 1) + y * (y - 1));

/** Its notes are the placement in each slot. */
class TableGuide implements Guide {
  readonly score: number;
  readonly notes: readonly number[];
  readonly #tables: Tables;
  readonly #cells: number;
  readonly #prices: Int32Array;

  constructor(tables: Tables, { board, placements, bounds }: Assessed) {
    this.#tables = tables;
    this.#cells = board.tiles.length;
    this.#prices = pricesOf(board, stragglerPrice);
    this.score = BOUND_WEIGHT * (bounds[0] + bounds[1]) + totalPrice(this.#prices, board);
    this.notes = placements;
  }

  scoreAfter(words: Int32Array, at: number, tile: number, cell: number, gap: number, score: number): number {
    const { slotOf } = this.#tables;
    const one = words[at + slotOf[tile << 1]];
    const other = words[at + slotOf[(tile << 1) | 1]];
    const moves =
      costChange(one, this.#cross(one, 0, tile, cell, gap)) + costChange(other, this.#cross(other, 1, tile, cell, gap));
    return score + BOUND_WEIGHT * moves + priceChange(this.#prices, tile, cell, gap);
  }

  update(words: Int32Array, at: number, tile: number, cell: number, gap: number): void {
    for (let view = 0; view < 2; view++) {
      const slot = at + this.#tables.slotOf[(tile << 1) | view];
      words[slot] = this.#cross(words[slot], view, tile, cell, gap);
    }
  }

  #cross(placement: number, view: number, tile: number, cell: number, gap: number): number {
    const tables = this.#tables;
    const edge = tables.edgeOf[((gap * this.#cells + cell) << 1) | view];
    return cross(tables, tables.baseOf[(tile << 1) | view], placement, edge);
  }
}

export function solveByTables(tables: Tables, start: Assessed, pace: Pace): Path | undefined {
  const beam = new Beam(start.board, new TableGuide(tables, start), pace.widest);
  while (beam.score > 0) {
    const width = pace.nextWidth(beam.count);
    if (width === 0 || !beam.advance(width)) return undefined;
  }
  return beam.path;
}
