// Fills pattern databases by a breadth-first search outwards from a group's home, on sets of orders. The 24 orders that
// differ only among the four lowest tiles make a *block*, which is one word. A lift takes a whole block to another, and
// shuffles its bits in one of a few ways, so the search moves 24 placements at a time.
import type { Patterns } from './pattern.ts';
import { countOrders, LIFT_BITS, LIFT_MASK, NO_LINK, ORDER_BITS } from './shapes.ts';

const BLOCK = 24;
/** Room for the 30 blocks of six tiles. */
const BLOCK_BITS = 5;
const BLOCK_MASK = (1 << BLOCK_BITS) - 1;
/** A shuffle is tabled for each of a block's three bytes. */
const SHUFFLE_LENGTH = 3 * 256;

interface BlockLifts {
  /** `[lift << BLOCK_BITS | block]` is `where its shuffle starts << BLOCK_BITS | next block`. */
  readonly steps: Int32Array;
  readonly shuffles: Int32Array;
}

function tableShuffle(targets: Uint16Array): Int32Array {
  const table = new Int32Array(SHUFFLE_LENGTH);
  for (let at = 0; at < SHUFFLE_LENGTH; at++) {
    const top = 31 - Math.clz32(at & 255);
    if (top >= 0) table[at] = table[at ^ (1 << top)] | (1 << targets[8 * (at >> 8) + top]);
  }
  return table;
}

function liftBlocks(lifts: Uint16Array, blocks: number): BlockLifts {
  const steps = new Int32Array((lifts.length >> ORDER_BITS) << BLOCK_BITS);
  const keys: string[] = [];
  const tables: Int32Array[] = [];
  for (let lift = 0; lift < lifts.length >> ORDER_BITS; lift++) {
    for (let block = 0, at = lift << ORDER_BITS; block < blocks; block++, at += BLOCK) {
      const targets = lifts.subarray(at, at + BLOCK).map((order) => order % BLOCK);
      const key = targets.join();
      if (!keys.includes(key)) tables[keys.push(key) - 1] = tableShuffle(targets);
      const start = keys.indexOf(key) * SHUFFLE_LENGTH;
      steps[(lift << BLOCK_BITS) | block] = (start << BLOCK_BITS) | Math.floor(lifts[at] / BLOCK);
    }
  }
  const shuffles = new Int32Array(tables.length * SHUFFLE_LENGTH);
  for (const [index, table] of tables.entries()) shuffles.set(table, index * SHUFFLE_LENGTH);
  return { steps, shuffles };
}

/** Each shape's links without the gaps between them: from `links[starts[shape]]` up to the next shape's. */
function packLinks({ links: all, edges }: Patterns): { starts: Int32Array; links: Int32Array } {
  const starts = new Int32Array(all.length / edges + 1);
  const links = new Int32Array(all.length);
  for (let shape = 1, at = 0, count = 0; shape < starts.length; starts[shape++] = count) {
    for (; at < shape * edges; at++) if (all[at] !== NO_LINK) links[count++] = all[at];
  }
  return { starts, links };
}

export class PatternBuilder {
  readonly #patterns: Patterns;
  readonly #lifts: BlockLifts;
  readonly #packed: ReturnType<typeof packLinks>;
  /** For each shape, the blocks of orders that have a cost, and those that have been reached. */
  readonly #settled: Int32Array;
  readonly #reached: Int32Array;
  /** For each shape, a bit for each block that has been reached since it was last settled. */
  readonly #waiting: Int32Array;
  /** The blocks that are new to the shape in hand: pairs of a block and its new orders. */
  readonly #fresh = new Int32Array(2 << BLOCK_BITS);
  /** How many blocks a shape of the group in hand has. */
  #blocks = 0;

  constructor(patterns: Patterns) {
    const shapes = patterns.links.length / patterns.edges;
    const blocks = Math.max(1, Math.floor((patterns.words * 32) / BLOCK));
    this.#patterns = patterns;
    this.#packed = packLinks(patterns);
    this.#lifts = liftBlocks(patterns.lifts, blocks);
    this.#settled = new Int32Array(shapes * blocks);
    this.#reached = new Int32Array(shapes * blocks);
    this.#waiting = new Int32Array(shapes);
  }

  /** Writes the table of a group of so many tiles. At home they are in order 0. */
  fill(base: number, tiles: number, homeShape: number): void {
    this.#blocks = Math.ceil(countOrders(tiles) / BLOCK);
    this.#settled.fill(0);
    this.#reached.fill(0);
    this.#reached[homeShape * this.#blocks] = 1;
    this.#waiting[homeShape] = 1;
    // All costs of one shape are odd or all are even, so no step adds to a shape that it has yet to settle.
    const shapes = new Int32Array(this.#waiting.length);
    for (let cost = 0, count = this.#listWaiting(shapes); count > 0; cost++, count = this.#listWaiting(shapes)) {
      for (let at = 0; at < count; at++) this.#spread(shapes[at], this.#settle(base, shapes[at], cost));
    }
  }

  #listWaiting(shapes: Int32Array): number {
    const waiting = this.#waiting;
    let count = 0;
    for (let shape = 0; shape < waiting.length; shape++) if (waiting[shape] !== 0) shapes[count++] = shape;
    return count;
  }

  /** Records `cost` for the shape's newly reached orders, and returns the length of their list. */
  #settle(base: number, shape: number, cost: number): number {
    const { bits, words } = this.#patterns;
    const reached = this.#reached;
    const settled = this.#settled;
    const fresh = this.#fresh;
    const first = Math.imul(shape, this.#blocks);
    let length = 0;
    for (let rest = this.#waiting[shape]; rest !== 0; rest &= rest - 1) {
      const block = 31 - Math.clz32(rest & (0 - rest));
      const orders = reached[first + block] & ~settled[first + block];
      settled[first + block] |= orders;
      fresh[length] = block;
      fresh[length + 1] = orders;
      length += ((0 - orders) >>> 31) << 1;
    }
    this.#waiting[shape] = 0;
    for (let at = cost & 2 ? 0 : length; at < length; at += 2) {
      const order = fresh[at] * BLOCK;
      const word = base + shape * words + (order >> 5);
      bits[word] |= fresh[at + 1] << order;
      if ((order & 31) + BLOCK > 32) bits[word + 1] |= fresh[at + 1] >> (32 - (order & 31));
    }
    return length;
  }

  #spread(shape: number, length: number): void {
    if (length === 0) return;
    const { starts, links } = this.#packed;
    const { steps, shuffles } = this.#lifts;
    const reached = this.#reached;
    const fresh = this.#fresh;
    for (let index = starts[shape], end = starts[shape + 1]; index < end; index++) {
      const link = links[index];
      const first = Math.imul(link >> LIFT_BITS, this.#blocks);
      const lift = (link & LIFT_MASK) << BLOCK_BITS;
      let waiting = 0;
      if (lift === 0) {
        for (let at = 0; at < length; at += 2) {
          reached[(first + fresh[at]) | 0] |= fresh[at | 1];
          waiting |= 1 << fresh[at];
        }
      } else {
        for (let at = 0; at < length; at += 2) {
          const step = steps[lift | fresh[at]];
          const start = step >> BLOCK_BITS;
          const orders = fresh[at | 1];
          reached[(first + (step & BLOCK_MASK)) | 0] |=
            shuffles[start | (orders & 255)] |
            shuffles[(start + 256) | ((orders >> 8) & 255)] |
            shuffles[(start + 512) | (orders >> 16)];
          waiting |= 1 << step;
        }
      }
      this.#waiting[link >> LIFT_BITS] |= waiting;
    }
  }
}
