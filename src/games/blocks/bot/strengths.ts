import { wholeNumber } from '../options.ts';
import type { Effort } from './search.ts';

export interface Strength extends Effort {
  /** The milliseconds that a piece takes, unless gravity leaves fewer. */
  readonly pieceTime: number;
  /** Whether it builds T-spins and four-line clears, in the modes that reward them. */
  readonly attacks: boolean;
  /** Whether it uses hold, tucks and spins. */
  readonly tricks: boolean;
  /** The most by which it misjudges a placement, in the units of the weights. */
  readonly error: number;
}

/** Strength 1 comes first. */
export const STRENGTHS: readonly Strength[] = [
  { pieceTime: 2400, depth: 1, width: 1, attacks: false, tricks: false, error: 800 },
  { pieceTime: 1500, depth: 1, width: 1, attacks: true, tricks: true, error: 250 },
  { pieceTime: 1000, depth: 2, width: 6, attacks: true, tricks: true, error: 150 },
  { pieceTime: 600, depth: 4, width: 16, attacks: true, tricks: true, error: 0 },
  { pieceTime: 330, depth: 6, width: 80, attacks: true, tricks: true, error: 0 },
];

export const STRONGEST = STRENGTHS.length;

export const strengthOf = (strength: number): Strength =>
  STRENGTHS[wholeNumber('strength', strength, 1, STRONGEST) - 1];
