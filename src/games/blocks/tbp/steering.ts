import type { LogEntry } from '../../../core/log.ts';
import { applyTimedEntry } from '../../../core/replay.ts';
import { findRoutes, type Route } from '../bot/routes.ts';
import { swapHold } from '../deal.ts';
import { geometryOf } from '../kernel/kernel.ts';
import { type Key, repeats } from '../keys.ts';
import { footprint, type Piece } from '../pieces.ts';
import { blocks } from '../rules.ts';
import { isLive, type LiveState } from '../state.ts';

/** The part of a piece's time that its keys are spread over. It then hangs above its place for a moment. */
const STEERING_SHARE = 0.8;

/** Finds the way to any place that the rules let the piece in play, or the one that hold brings, reach. */
export function waysFrom(state: LiveState): (wanted: Piece) => Route | undefined {
  const known = new Map<boolean, Map<string, Route>>();
  function search(holds: boolean): Map<string, Route> {
    const from = holds ? swapHold(state, []) : state;
    const routes = isLive(from) ? findRoutes(from.field, from.piece, geometryOf(from.options), 'oneRow') : [];
    const first: Key[] = holds ? ['hold'] : [];
    return new Map(
      routes.map((route) => [route.piece.kind + footprint(route.piece), { ...route, keys: [...first, ...route.keys] }]),
    );
  }
  return (wanted) => {
    const holds = wanted.kind !== state.piece.kind;
    const ways = known.get(holds) ?? search(holds);
    known.set(holds, ways);
    return ways.get(wanted.kind + footprint(wanted));
  };
}

function taps({ keys }: Route, from: number, span: number, dropAt: number): LogEntry[] {
  const steering = keys.flatMap((key, index): LogEntry[] => {
    const time = from + Math.floor((span * (index + 1)) / keys.length);
    return (repeats(key) ? ['+', '-'] : ['+']).map((sign) => [time, sign + key]);
  });
  return [...steering, [dropAt, '+hard']];
}

/** Whether the last entry, and no other, locks the piece as `way` says. */
function arrives(start: LiveState, entries: readonly LogEntry[], { piece, spin }: Route): boolean {
  let state = start;
  for (const entry of entries) {
    const step = applyTimedEntry(blocks, state, entry);
    const locked = step.events.find((event) => event.type === 'locked');
    if (locked) {
      const isDropped = step.events[0].type === 'hardDropped';
      return isDropped && locked.cells.join(' ') === footprint(piece) && locked.spin === spin;
    }
    if (!isLive(step.state)) return false;
    state = step.state;
  }
  return false;
}

/** Timed taps that follow `way` and drop at `dropAt`. They hurry as much as gravity and the lock delay demand. */
export function steer(state: LiveState, way: Route, dropAt: number): LogEntry[] {
  const { time } = state;
  for (let span = Math.floor(STEERING_SHARE * (dropAt - time)); span > 0; span >>= 1) {
    const entries = taps(way, time, span, dropAt);
    if (arrives(state, entries, way)) return entries;
  }
  // Keys that share a millisecond leave the clock no say.
  return taps(way, time, 0, time);
}
