// A group of tiles stands somewhere on the board. That placement is split in two:
// - its *shape*: the cells the group covers, and which pocket of the other cells holds the gap;
// - its *order*: the rank, among all permutations, of the group's tiles as they come in reading order.
// A move changes the shape whatever the order, and changes the order (only if it is vertical) by lifting one tile
// over a few others. So two small look-ups follow a move, and a table can be built for all orders at once.
import type { Size } from '../board.ts';
import { neighboursOf } from './grid.ts';

/** Room for the 720 orders of six tiles. */
export const ORDER_BITS = 10;
export const LIFT_BITS = 7;
export const LIFT_MASK = (1 << LIFT_BITS) - 1;
export const NO_LINK = -1;

export interface ShapeLinks {
  /** The number of edges, which are the borders between two cells. */
  readonly edges: number;
  /** `[shape * edges + edge]` is `next shape << LIFT_BITS | lift` when a tile of the group crosses that edge. */
  readonly links: Int32Array;
  /** `[lift << ORDER_BITS | order]` is the next order. Lift 0 changes nothing. */
  readonly lifts: Uint16Array;
}

export interface Shapes extends ShapeLinks {
  /** The shapes of groups of `k` tiles are those from `first[k]` up to `first[k + 1]`. */
  readonly first: readonly number[];
  /** `covered` has a bit for each cell. */
  shapeOf(covered: number, gap: number): number;
}

/** Numbers the upright edges first, then the level ones. */
export function edgeBetween({ width, height }: Size, one: number, other: number): number {
  const cell = Math.min(one, other);
  return Math.abs(one - other) === 1 ? cell - Math.floor(cell / width) : (width - 1) * height + cell;
}

export const countOrders = (tiles: number): number => (tiles < 2 ? 1 : tiles * countOrders(tiles - 1));

/**
 * The rank of a list of the numbers from 0. Each number is a digit, the highest first: how many lower ones follow it.
 * So orders that differ only among the lowest few tiles have neighbouring ranks.
 */
export function rankOrder(items: readonly number[]): number {
  let rank = 0;
  for (let item = items.length - 1; item > 0; item--) {
    rank *= item + 1;
    for (let later = items.indexOf(item) + 1; later < items.length; later++) if (items[later] < item) rank++;
  }
  return rank;
}

function countBits(mask: number): number {
  let count = 0;
  for (let rest = mask; rest; rest &= rest - 1) count++;
  return count;
}

/** The next larger number with as many bits set (Gosper's method). */
function nextMask(mask: number): number {
  const lowest = mask & -mask;
  const carried = mask + lowest;
  return carried | ((mask ^ carried) >> (33 - Math.clz32(lowest)));
}

/** Returns a function that splits a set of free cells into its connected pockets. */
function pocketFinder({ width, height }: Size): (free: number) => number[] {
  let leftColumn = 0;
  for (let row = 0; row < height; row++) leftColumn |= 1 << (row * width);
  return (free) => {
    const pockets: number[] = [];
    for (let rest = free; rest; ) {
      let pocket = 0;
      for (let grown = rest & -rest; grown !== pocket; ) {
        pocket = grown;
        const sideways = ((pocket << 1) & ~leftColumn) | ((pocket & ~leftColumn) >> 1);
        grown = (pocket | sideways | (pocket << width) | (pocket >> width)) & rest;
      }
      pockets.push(pocket);
      rest ^= pocket;
    }
    return pockets;
  };
}

/** Every order of `0 .. tiles - 1`, by rank. */
function listOrders(tiles: number): number[][] {
  if (tiles === 0) return [[]];
  const lower = listOrders(tiles - 1);
  const withHighest = (followers: number): number[][] =>
    lower.map((order) => order.toSpliced(tiles - 1 - followers, 0, tiles - 1));
  return Array.from({ length: tiles }, (_, followers) => withHighest(followers)).flat();
}

/** A lift takes the tile at one place in the reading order to another place. Each is tabled when first needed. */
class Lifts {
  readonly table = new Uint16Array(1 << (LIFT_BITS + ORDER_BITS));
  readonly #numbers: number[] = [];
  readonly #orders: number[][][] = [];
  count = 1;

  constructor() {
    for (let order = 0; order < 1 << ORDER_BITS; order++) this.table[order] = order;
  }

  numberOf(tiles: number, from: number, to: number): number {
    if (from === to) return 0;
    const key = (tiles * 8 + from) * 8 + to;
    this.#numbers[key] ??= this.#add(tiles, from, to);
    return this.#numbers[key];
  }

  #add(tiles: number, from: number, to: number): number {
    this.#orders[tiles] ??= listOrders(tiles);
    const step = Math.sign(to - from);
    this.#orders[tiles].forEach((order, rank) => {
      const lifted = order.slice();
      for (let at = from; at !== to; at += step) lifted[at] = order[at + step];
      lifted[to] = order[from];
      this.table[(this.count << ORDER_BITS) | rank] = rankOrder(lifted);
    });
    return this.count++;
  }
}

/** Lists and links the shapes of groups of the given sizes: up to 6 tiles, on up to 25 cells. */
export function buildShapes(size: Size, groupSizes: readonly number[]): Shapes {
  const allCells = (1 << (size.width * size.height)) - 1;
  const pocketsOf = pocketFinder(size);
  const firstShapeOf = new Map<number, number>();
  const covers: number[] = [];
  const pockets: number[] = [];
  const first = [0];
  for (let tiles = 0; tiles <= Math.max(...groupSizes); tiles++) {
    for (let covered = (1 << tiles) - 1; groupSizes.includes(tiles) && covered < allCells; ) {
      firstShapeOf.set(covered, pockets.length);
      for (const pocket of pocketsOf(allCells ^ covered)) {
        covers.push(covered);
        pockets.push(pocket);
      }
      covered = nextMask(covered);
    }
    first.push(pockets.length);
  }

  function shapeOf(covered: number, gap: number): number {
    let shape = firstShapeOf.get(covered) ?? pockets.length;
    while (shape < pockets.length && !((pockets[shape] >> gap) & 1)) shape++;
    return shape;
  }

  const neighbours = neighboursOf(size);
  const edges = 2 * size.width * size.height - size.width - size.height;
  const links = new Int32Array(pockets.length * edges).fill(NO_LINK);
  const lifts = new Lifts();
  covers.forEach((covered, shape) => {
    const tiles = countBits(covered);
    for (let rest = covered, place = 0; rest; rest &= rest - 1, place++) {
      const from = 31 - Math.clz32(rest & -rest);
      for (const to of neighbours[from]) {
        if (!((pockets[shape] >> to) & 1)) continue;
        const moved = covered ^ (1 << from) ^ (1 << to);
        const lift = lifts.numberOf(tiles, place, countBits(moved & ((1 << to) - 1)));
        links[shape * edges + edgeBetween(size, from, to)] = (shapeOf(moved, from) << LIFT_BITS) | lift;
      }
    }
  });
  return { edges, links, lifts: lifts.table.slice(0, lifts.count << ORDER_BITS), first, shapeOf };
}
