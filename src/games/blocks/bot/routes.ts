import { dropDistance, type Field, fits } from '../field.ts';
import type { Movement } from '../kernel/poses.ts';
import { type Key, TURN_KEYS } from '../keys.ts';
import { footprint, type Piece, shifted } from '../pieces.ts';
import { type Spin, spinUnder, turned } from '../turn.ts';

/** A place to lock a piece, and the fewest keys that bring it over that place. */
export interface Route {
  readonly piece: Piece;
  readonly spin: Spin;
  readonly keys: readonly Key[];
}

/** How far one `soft` goes. Only the second can be played under every soft drop speed. */
type SoftDrop = 'oneRow' | 'toStack';

const SPIN_RANKS: Readonly<Record<Spin, number>> = { none: 0, mini: 1, full: 2 };

function stepsFrom(field: Field, { piece, keys }: Route, { kicks, turns, spins }: Movement, rows: number): Route[] {
  const steps: Route[] = [];
  const slide = (key: Key, dx: number, dy: number): void => {
    if (fits(field, piece, dx, dy)) steps.push({ piece: shifted(piece, dx, dy), spin: 'none', keys: [...keys, key] });
  };
  for (const turn of turns) {
    const result = turned(field, piece, turn, kicks);
    if (result)
      steps.push({ piece: result.piece, spin: spinUnder(field, result, spins), keys: [...keys, TURN_KEYS[turn]] });
  }
  slide('left', -1, 0);
  slide('right', 1, 0);
  if (rows > 0) slide('soft', 0, -rows);
  return steps;
}

/**
 * Every placement of a piece, each with its best spin, by a plain breadth-first search over the rules' own moves.
 * It takes a field of any size, and is what the bitboard generator is held equal to.
 */
export function findRoutes(field: Field, start: Piece, movement: Movement, softDrop: SoftDrop): Route[] {
  const landings = new Map<string, Route>();
  const seen = new Set<number>();
  const queue: Route[] = fits(field, start) ? [{ piece: start, spin: 'none', keys: [] }] : [];
  for (const route of queue) {
    const { piece, spin, keys } = route;
    const key = ((piece.y * 64 + piece.x) * 4 + piece.orientation) * 3 + SPIN_RANKS[spin];
    if (seen.has(key)) continue;
    seen.add(key);

    const rows = dropDistance(field, piece);
    const landing: Route = { piece: shifted(piece, 0, -rows), spin: rows === 0 ? spin : 'none', keys };
    const cells = footprint(landing.piece);
    const known = landings.get(cells);
    if (!known || SPIN_RANKS[landing.spin] > SPIN_RANKS[known.spin]) landings.set(cells, landing);
    queue.push(...stepsFrom(field, route, movement, softDrop === 'oneRow' ? Math.min(rows, 1) : rows));
  }
  return [...landings.values()];
}
