import { type Field, fits, isFilled } from './field.ts';
import { isFarKick, type KickSet, kicksOf } from './kicks.ts';
import { type Cell, type Piece, shifted, type Turn } from './pieces.ts';

export type Spin = 'none' | 'mini' | 'full';

/** Only a T spins; or so does any piece that is turned into a place it cannot leave, as a mini or in full. */
export const SPIN_RULES = ['t', 'mini', 'full'] as const;
export type SpinRule = (typeof SPIN_RULES)[number];

export interface Turned {
  readonly piece: Piece;
  /** Which test fitted: 0 for a turn in place. */
  readonly kick: number;
  /** What the piece would count as if it locked here. */
  readonly spin: Spin;
}

/** The corners of a T's box, clockwise. In orientation n, corners n and n + 1 are beside its pointing cell. */
const T_CORNERS: readonly Cell[] = [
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

const isWedged = (field: Field, piece: Piece): boolean =>
  !(fits(field, piece, -1, 0) || fits(field, piece, 1, 0) || fits(field, piece, 0, 1) || fits(field, piece, 0, -1));

/** What a turn counts as under `rule`. A wedged T without its three corners is never more than a mini. */
export function spinUnder(field: Field, { piece, spin }: Turned, rule: SpinRule = 't'): Spin {
  if (spin !== 'none' || rule === 't' || !isWedged(field, piece)) return spin;
  return piece.kind === 'T' ? 'mini' : rule;
}
