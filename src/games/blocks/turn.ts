import { type Field, fits, isFilled } from './field.ts';
import { isFarKick, type KickSet, kicksOf } from './kicks.ts';
import { type Cell, type Piece, shifted, type Turn } from './pieces.ts';

export type Spin = 'none' | 'mini' | 'full';

export interface Turned {
  readonly piece: Piece;
  /** Which test fitted: 0 for a turn in place. */
  readonly kick: number;
  /** What the piece would count as if it locked here. */
  readonly spin: Spin;
}

/** The corners of a T's box, clockwise. In orientation n, corners n and n + 1 are beside its pointing cell. */
export const T_CORNERS: readonly Cell[] = [
  [0, 2],
  [2, 2],
  [2, 0],
  [0, 0],
];

function spinOf(field: Field, { kind, x, y, orientation }: Piece, farKick: boolean): Spin {
  if (kind !== 'T') return 'none';
  const filled = T_CORNERS.map(([dx, dy]) => isFilled(field, x + dx, y + dy));
  if (filled.filter(Boolean).length < 3) return 'none';
  return farKick || (filled[orientation] && filled[(orientation + 1) & 3]) ? 'full' : 'mini';
}

/** The piece after a turn, or nothing if no kick fits. */
export function turned(field: Field, from: Piece, turn: Turn, kicks: KickSet): Turned | undefined {
  const inPlace = { kind: from.kind, x: from.x, y: from.y, orientation: (from.orientation + turn) & 3 };
  const tests = kicksOf(kicks, from.kind, from.orientation, turn);
  const kick = tests.findIndex(([dx, dy]) => fits(field, inPlace, dx, dy));
  if (kick < 0) return undefined;
  const piece = shifted(inPlace, ...tests[kick]);
  return { piece, kick, spin: spinOf(field, piece, isFarKick(turn, kick)) };
}
