import { type Cell, cellsOf, footprint, PIECE_KINDS, type Piece, type PieceKind, sortCells } from '../pieces.ts';
import type { Spin } from '../turn.ts';
import { cornerOf, shapesOf } from './poses.ts';

export const SPINS: readonly Spin[] = ['none', 'mini', 'full'];

/** A piece locked somewhere. */
export interface Landing {
  readonly kind: PieceKind;
  readonly cells: readonly Cell[];
  readonly spin: Spin;
}

/** Of two orientations that cover the same cells, `piece` has the first. */
export interface Placement extends Landing {
  readonly piece: Piece;
}

/** Reads the number that stands for a placement in assembly/placements.ts. */
export function unpack(packed: number): Placement {
  const kind = PIECE_KINDS[(packed >> 14) & 7];
  const orientation = (packed >> 12) & 3;
  const [left, bottom] = cornerOf(kind, orientation);
  const piece = { kind, x: ((packed >> 6) & 63) - left, y: (packed & 63) - bottom, orientation };
  return { kind, cells: cellsOf(piece), spin: SPINS[packed >> 17], piece };
}

export function pack({ kind, cells, spin }: Landing): number {
  const sorted = sortCells(cells);
  const position = sorted[0][1] | (Math.min(...cells.map(([x]) => x)) << 6);
  for (let orientation = 0; orientation < shapesOf(kind); orientation++) {
    const packed = position | (orientation << 12) | (PIECE_KINDS.indexOf(kind) << 14) | (SPINS.indexOf(spin) << 17);
    if (footprint(unpack(packed).piece) === sorted.join(' ')) return packed;
  }
  throw new Error(`No ${kind} covers ${sorted.join(' ')}`);
}
