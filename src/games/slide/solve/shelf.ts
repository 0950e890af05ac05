import { MEGABYTE } from '../../../core/solver.ts';
import type { Size } from '../board.ts';
import { buildHeuristic, type Heuristic } from './tables.ts';

/** Boards of up to this many cells can be proved in reasonable time. */
export const PROVABLE_CELLS = 16;
const TABLE_CELLS = 25;

/** An upper bound on what a size's tables take, while they are built and after. */
export function tableBytes({ width, height }: Size): number {
  if (width * height > TABLE_CELLS) return Number.POSITIVE_INFINITY;
  return (width * height > PROVABLE_CELLS ? 48 : 16) * MEGABYTE;
}

const keyOf = ({ width, height }: Size): string => `${width}x${height}`;

/** The tables built so far, the least recently used first. */
export class Shelf {
  readonly #entries = new Map<string, { readonly heuristic: Heuristic; readonly bytes: number }>();

  get bytes(): number {
    return [...this.#entries.values()].reduce((sum, { bytes }) => sum + bytes, 0);
  }

  has(size: Size): boolean {
    return this.#entries.has(keyOf(size));
  }

  /** Drops tables until the rest take no more than `bytes`. */
  trim(bytes: number): void {
    for (const key of this.#entries.keys()) if (this.bytes > bytes) this.#entries.delete(key);
  }

  /** The tables of an upright size, built if need be. Others make way, so that all fit in `bytes`. */
  take(size: Size, bytes: number): Heuristic {
    const kept = this.#entries.get(keyOf(size));
    this.#entries.delete(keyOf(size));
    this.trim(bytes - tableBytes(size));
    const entry = kept ?? { heuristic: buildHeuristic(size), bytes: tableBytes(size) };
    this.#entries.set(keyOf(size), entry);
    return entry.heuristic;
  }
}
