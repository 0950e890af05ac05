import { isFarKick, type KickSet, kicksOf } from '../kicks.ts';
import { byKind, type Cell, type PieceKind, SHAPES, type Turn } from '../pieces.ts';
import type { SpinRule } from '../turn.ts';

/** How pieces may move, and which of them spin. */
export interface Movement {
  readonly kicks: KickSet;
  readonly turns: readonly Turn[];
  readonly spins?: SpinRule;
}

/** One test of one turn, seen from the pose that it arrives in. */
interface Arrival {
  /** The orientation that the turn leaves. */
  readonly from: number;
  readonly dx: number;
  readonly dy: number;
  /** How many tests the turn makes before this one. */
  readonly kick: number;
  readonly isFar: boolean;
}

/**
 * A piece in one orientation. Its position is its leftmost column and lowest row, not the corner of its box, so two
 * orientations that cover the same cells have the same position.
 */
interface Pose {
  /** Lowest first. */
  readonly cells: readonly Cell[];
  readonly width: number;
  readonly arrivals: readonly Arrival[];
}

const CORNERS = byKind((kind) => SHAPES[kind].map((shape): Cell => [Math.min(...shape.map(([x]) => x)), shape[0][1]]));

/** Where a pose's position lies within its box. */
export const cornerOf = (kind: PieceKind, orientation: number): Cell => CORNERS[kind][orientation];

/** How many orientations differ in shape. */
export const shapesOf = (kind: PieceKind): number => (kind === 'O' ? 1 : 'ISZ'.includes(kind) ? 2 : 4);

function arrivalsIn(kind: PieceKind, orientation: number, turn: Turn, kicks: KickSet): Arrival[] {
  const from = kind === 'O' ? 0 : (orientation - turn) & 3;
  const [beforeX, beforeY] = cornerOf(kind, from);
  const [afterX, afterY] = cornerOf(kind, orientation);
  return kicksOf(kicks, kind, from, turn).map(([x, y], kick) => ({
    from,
    dx: x + afterX - beforeX,
    dy: y + afterY - beforeY,
    kick,
    isFar: isFarKick(turn, kick),
  }));
}

/** By orientation. An O has only one, which it turns into. */
export function posesOf(kind: PieceKind, { kicks, turns }: Movement): Pose[] {
  return SHAPES[kind].slice(0, kind === 'O' ? 1 : 4).map((shape, orientation) => {
    const [left, bottom] = cornerOf(kind, orientation);
    const cells = shape.map(([x, y]): Cell => [x - left, y - bottom]);
    const arrivals = turns.flatMap((turn) => arrivalsIn(kind, orientation, turn, kicks));
    return { cells, width: Math.max(...cells.map(([x]) => x)) + 1, arrivals };
  });
}
