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

/** A breadth-first search outwards from a group's home, on sets of orders: one bit set for each shape. */
export class PatternBuilder {
  readonly #patterns: Patterns;
  readonly #seen: Int32Array;
  /** The placements reached at even and at odd costs. A step reads one and writes the other. */
  readonly #reached: readonly [Int32Array, Int32Array];
  /** For each shape, whether it has anything new in `#reached`: bit 0 at an even cost, bit 1 at an odd one. */
  readonly #waiting: Uint8Array;
  /** The orders that are new to the shape in hand, as a set and as a list. */
  readonly #fresh: Int32Array;
  readonly #freshOrders = new Int32Array(1 << ORDER_BITS);

  constructor(patterns: Patterns) {
    const shapes = patterns.links.length / patterns.edges;
    const newSet = (): Int32Array => new Int32Array(shapes * patterns.words);
    this.#patterns = patterns;
    this.#seen = newSet();
    this.#reached = [newSet(), newSet()];
    this.#waiting = new Uint8Array(shapes);
    this.#fresh = new Int32Array(patterns.words);
  }

  /** Writes one group's table. At home its tiles are in order 0. */
  fill(base: number, homeShape: number): void {
    const waiting = this.#waiting;
    for (const set of [this.#seen, ...this.#reached]) set.fill(0);
    this.#reached[0][homeShape * this.#patterns.words] = 1;
    waiting[homeShape] = 1;
    for (let cost = 0, growing = true; growing; cost++) {
      growing = false;
      const turn = 1 << (cost & 1);
      for (let shape = 0; shape < waiting.length; shape++) {
        if (!(waiting[shape] & turn)) continue;
        waiting[shape] ^= turn;
        const count = this.#settle(base, shape, cost);
        if (count === 0) continue;
        this.#spread(shape, count, (cost + 1) & 1);
        growing = true;
      }
    }
  }

  /** Records `cost` for the shape's newly reached orders, and returns how many they are. */
  #settle(base: number, shape: number, cost: number): number {
    const { bits, words } = this.#patterns;
    const reached = this.#reached[cost & 1];
    const seen = this.#seen;
    const orders = this.#freshOrders;
    let count = 0;
    for (let word = 0, at = shape * words; word < words; word++, at++) {
      const fresh = reached[at] & ~seen[at];
      this.#fresh[word] = fresh;
      seen[at] |= fresh;
      if (cost & 2) bits[base + at] |= fresh;
      for (let rest = fresh; rest !== 0; rest &= (rest - 1) | 0) {
        orders[count++] = (word << 5) | (31 - Math.clz32(rest & (0 - rest)));
      }
    }
    return count;
  }

  #spread(shape: number, count: number, parity: number): void {
    const { links, lifts, edges, words } = this.#patterns;
    const reached = this.#reached[parity];
    const fresh = this.#fresh;
    const orders = this.#freshOrders;
    for (let edge = 0; edge < edges; edge++) {
      const link = links[shape * edges + edge];
      if (link === NO_LINK) continue;
      this.#waiting[link >> LIFT_BITS] |= 1 << parity;
      const at = (link >> LIFT_BITS) * words;
      const lift = (link & LIFT_MASK) << ORDER_BITS;
      if (lift === 0 && count > words) {
        for (let word = 0; word < words; word++) reached[at + word] |= fresh[word];
        continue;
      }
      for (let index = 0; index < count; index++) {
        const order = lifts[lift | orders[index]];
        reached[(at + (order >> 5)) | 0] |= 1 << order;
      }
    }
  }
}
