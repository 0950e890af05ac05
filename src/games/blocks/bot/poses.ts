import { isFarKick, type KickSet, kicksOf } from '../kicks.ts';
import { type PieceKind, SHAPES, type Turn } from '../pieces.ts';

/** How pieces may move. */
export interface Movement {
  readonly kicks: KickSet;
  readonly turns: readonly Turn[];
}

interface Offset {
  readonly dx: number;
  readonly dy: number;
}

/** One test of one turn, seen from the pose that it arrives in. */
export interface Arrival extends Offset {
  /** The orientation that the turn leaves. */
  readonly from: number;
  readonly isFar: boolean;
  /** Where the turn's earlier tests would have put the piece, from where this one does. All must be blocked. */
  readonly earlier: readonly Offset[];
}

/**
 * A piece in one orientation. Its position is its leftmost column and lowest row, not the corner of its box, so two
 * orientations that cover the same cells have the same position.
 */
export interface Pose {
  readonly cells: readonly Offset[];
  readonly width: number;
  /** Where that position lies within the box. */
  readonly inBox: Offset;
  readonly arrivals: readonly Arrival[];
}

function cornerOf(kind: PieceKind, orientation: number): Offset {
  const shape = SHAPES[kind][orientation];
  return { dx: Math.min(...shape.map(([x]) => x)), dy: shape[0][1] };
}

function arrivalsIn(kind: PieceKind, orientation: number, turn: Turn, kicks: KickSet): Arrival[] {
  const from = (orientation - turn) & 3;
  const before = cornerOf(kind, from);
  const after = cornerOf(kind, orientation);
  const tests = kicksOf(kicks, kind, from, turn);
  return tests.map(([x, y], kick) => ({
    dx: x + after.dx - before.dx,
    dy: y + after.dy - before.dy,
    from,
    isFar: isFarKick(turn, kick),
    earlier: tests.slice(0, kick).map(([earlierX, earlierY]) => ({ dx: earlierX - x, dy: earlierY - y })),
  }));
}

/** By orientation. An O has only one, since turning it changes nothing. */
export function posesOf(kind: PieceKind, { kicks, turns }: Movement): Pose[] {
  return SHAPES[kind].slice(0, kind === 'O' ? 1 : 4).map((shape, orientation) => {
    const inBox = cornerOf(kind, orientation);
    const cells = shape.map(([x, y]) => ({ dx: x - inBox.dx, dy: y - inBox.dy }));
    const arrivals = kind === 'O' ? [] : turns.flatMap((turn) => arrivalsIn(kind, orientation, turn, kicks));
    return { cells, width: Math.max(...cells.map(({ dx }) => dx)) + 1, inBox, arrivals };
  });
}
