import { MEGABYTE } from '../../../core/solver.ts';
import type { Size } from '../board.ts';
import { buildHeuristic, type Heuristic } from './tables.ts';

/** Boards of up to this many cells can be proved in reasonable time. */
export const PROVABLE_CELLS = 16;
const TABLE_CELLS = 25;
/** With so much room for tables, which a page does not have, a 5x5 gets two more views. */
const AMPLE_BYTES = 128 * MEGABYTE;

/** An upper bound on what a size's tables take, while they are built and after. */
export function tableBytes({ width, height }: Size): number {
  if (width * height > TABLE_CELLS) return Number.POSITIVE_INFINITY;
  return (width * height > PROVABLE_CELLS ? 48 : 16) * MEGABYTE;
}

const keyOf = ({ width, height }: Size, gapHome: number): string => `${width}x${height}@${gapHome}`;

/** The tables built so far, the least recently used first. */
export class Shelf {
  readonly #entries = new Map<string, { readonly heuristic: Heuristic; readonly bytes: number }>();

  get bytes(): number {
    return [...this.#entries.values()].reduce((sum, { bytes }) => sum + bytes, 0);
  }

  has(size: Size, gapHome: number): boolean {
    return this.#entries.has(keyOf(size, gapHome));
  }

  /** Drops tables until the rest take no more than `bytes`. */
  trim(bytes: number): void {
    for (const key of this.#entries.keys()) if (this.bytes > bytes) this.#entries.delete(key);
  }

  /** The tables of an upright size and a home for the gap, built if need be. Others make way, so that all fit in `bytes`. */
  take(size: Size, gapHome: number, bytes: number): Heuristic {
    const kept = this.#entries.get(keyOf(size, gapHome));
    this.#entries.delete(keyOf(size, gapHome));
    this.trim(bytes - tableBytes(size));
    const entry = kept ?? {
      heuristic: buildHeuristic(size, gapHome, bytes < AMPLE_BYTES ? 2 : 4),
      bytes: tableBytes(size),
    };
    this.#entries.set(keyOf(size, gapHome), entry);
    return entry.heuristic;
  }
}
