// A pattern database gives, for each placement of a group, its *cost*: the fewest moves of the group's own tiles that
// bring them home. A move of one of them changes the cost by exactly 1, up or down, so the cost's lowest bit just
// alternates and its second bit tells which way it went. Only that bit is stored, which keeps a table in the cache.
import { LIFT_BITS, LIFT_MASK, NO_LINK, ORDER_BITS, type ShapeLinks } from './shapes.ts';

/** A placement is one number: `shape << SHAPE_SHIFT | order << 2 | cost % 4`. */
const SHAPE_SHIFT = ORDER_BITS + 2;
const ORDER_MASK = (1 << ORDER_BITS) - 1;

export interface Patterns extends ShapeLinks {
  /** The words of `bits` that each shape takes, at one bit for each order. */
  readonly words: number;
  /** Every group's table, end to end. A group's `base` is where its shape 0 would be. */
  readonly bits: Int32Array;
}

const placementOf = (shape: number, order: number): number => (shape << SHAPE_SHIFT) | (order << 2);

/** Fills in the cost bits of a placement, given whether its cost is odd. */
export function withCost({ bits, words }: Patterns, base: number, shape: number, order: number, odd: number): number {
  const secondBit = (bits[(base + Math.imul(shape, words) + (order >> 5)) | 0] >> order) & 1;
  return placementOf(shape, order) | (secondBit << 1) | odd;
}

const linkAt = ({ links, edges }: Patterns, placement: number, edge: number): number =>
  links[(Math.imul(placement >> SHAPE_SHIFT, edges) + edge) | 0];

/** The placement after one of the group's tiles crosses `edge`. */
export function cross(patterns: Patterns, base: number, placement: number, edge: number): number {
  const link = linkAt(patterns, placement, edge);
  const order = patterns.lifts[((link & LIFT_MASK) << ORDER_BITS) | ((placement >> 2) & ORDER_MASK)];
  return withCost(patterns, base, link >> LIFT_BITS, order, ~placement & 1);
}

/** +1 or -1, between placements one move apart. */
export const costChange = (before: number, after: number): number => 2 - ((after - before) & 3);

/** A placement's whole cost, counted by walking downhill until there is no lower step. */
export function costOf(patterns: Patterns, base: number, start: number): number {
  let cost = 0;
  for (let placement = start, edge = 0; edge < patterns.edges; edge++) {
    if (linkAt(patterns, placement, edge) === NO_LINK) continue;
    const next = cross(patterns, base, placement, edge);
    if (costChange(placement, next) > 0) continue;
    placement = next;
    cost++;
    edge = -1;
  }
  return cost;
}
