import { type Board, NOWHERE, type Piece } from '../../engine/board.ts';
import { LOOSE, SITE, WALL } from './chart.ts';
import { Detours } from './detours.ts';
import { Reach } from './reach.ts';

export const ANYTHING = WALL | LOOSE | SITE;
export const UNREACHED = 10_000;
/** The steps that it takes to get round a load, at best. */
const TURNING = 2;

/** In quarters. Turning back is the longest way round. */
const TURNS = [1, 3, 2];

/** Whether the row of loose units that begins in `cell` has room to move on. */
export function givesWay(board: Board, chart: Uint8Array, cell: number, direction: number): boolean {
  let end = cell;
  while (end !== NOWHERE && chart[end] & LOOSE && !(chart[end] & WALL)) end = board.neighbour(end, direction);
  return end !== NOWHERE && !(chart[end] & WALL);
}

/**
 * Finds everywhere that one load can be pushed, while all else stays put. A *push* is the cell that the load comes to,
 * times four, plus the direction in which it came. One into a cell that is not clear ends the haul.
 */
export class Haul {
  /** The pushes that were found, in order of their number of turns, up to `size`. */
  readonly pushes: Int32Array;
  size = 0;
  /** Roughly the steps that each push takes, or UNREACHED. */
  readonly costs: Int16Array;
  /** The cells that have been looked at, as a measure of work. */
  effort = 0;
  readonly #board: Board;
  /** The push before each, or NOWHERE. */
  readonly #before: Int32Array;
  readonly #detours: Detours;
  readonly #reach: Reach;

  constructor(board: Board) {
    const size = board.stacks.length * 4;
    this.#board = board;
    this.pushes = new Int32Array(size);
    this.costs = new Int16Array(size).fill(UNREACHED);
    this.#before = new Int32Array(size);
    this.#detours = new Detours(board);
    this.#reach = new Reach(board);
  }

  /** `ground` and `reach` are the walker's, and `room` is the load's chart. */
  explore(
    walker: Piece,
    ground: Uint8Array,
    reach: Reach,
    load: Piece,
    room: Uint8Array,
    goals: readonly number[] = [],
  ): void {
    const board = this.#board;
    const origin = load.cell;
    for (let index = 0; index < this.size; index++) this.costs[this.pushes[index]] = UNREACHED;
    this.size = 0;
    const [groundMark, roomMark] = [ground[origin], room[origin]];
    ground[origin] &= ~LOOSE;
    room[origin] &= ~LOOSE;
    for (let direction = 0; direction < 4; direction++) {
      const side = board.neighbour(origin, direction ^ 2);
      if (reach.has(side)) this.#slide(ground, room, origin, direction, NOWHERE, reach.distance[side] >> 1);
    }
    let isSurveyed = false;
    for (let head = 0; head < this.size && !this.#hasFound(goals); head++) {
      const push = this.pushes[head];
      const cell = push >> 2;
      if (room[cell] !== 0 || ground[cell] !== 0) continue;
      const behind = board.neighbour(cell, (push & 3) ^ 2);
      for (const turn of TURNS) {
        const direction = (push + turn) & 3;
        const ahead = board.neighbour(cell, direction);
        const side = board.neighbour(cell, direction ^ 2);
        if (
          ahead === NOWHERE ||
          this.costs[ahead * 4 + direction] !== UNREACHED ||
          side === NOWHERE ||
          ground[side] !== 0
        )
          continue;
        const corner = turn === 2 ? NOWHERE : board.neighbour(behind, direction ^ 2);
        if (corner === NOWHERE || ground[corner] !== 0) {
          if (!isSurveyed) this.effort += this.#detours.survey(ground, walker.cell);
          isSurveyed = true;
          if (!this.#detours.leadsRound(cell, behind, side)) continue;
        }
        this.#slide(ground, room, cell, direction, push, this.costs[push] + TURNING);
      }
    }
    this.effort += this.size;
    ground[origin] = groundMark;
    room[origin] = roomMark;
  }

  /** The cheapest push that was found into a cell, or NOWHERE. */
  pushInto(cell: number): number {
    let best = cell * 4;
    for (let push = best + 1; push < cell * 4 + 4; push++) if (this.costs[push] < this.costs[best]) best = push;
    return this.costs[best] === UNREACHED ? NOWHERE : best;
  }

  /** The inputs that bring about a push of the last `explore`. They stop short if the walker finds no way. */
  inputsFor(last: number, walker: Piece, ground: Uint8Array, load: Piece): number[] {
    const board = this.#board;
    const pushes: number[] = [];
    for (let push = last; push !== NOWHERE; push = this.#before[push]) pushes.push(push);
    const inputs: number[] = [];
    const mark = ground[load.cell];
    ground[load.cell] &= ~LOOSE;
    let standing = walker.cell;
    for (const push of pushes.reverse()) {
      const from = board.neighbour(push >> 2, (push & 3) ^ 2);
      const side = board.neighbour(from, (push & 3) ^ 2);
      if (side !== standing) {
        ground[from] |= LOOSE;
        this.#reach.flood(ground, ANYTHING, [standing], side);
        ground[from] &= ~LOOSE;
        if (!this.#reach.has(side)) break;
        inputs.push(...this.#reach.pathTo(side));
      }
      inputs.push(push & 3);
      standing = from;
    }
    ground[load.cell] = mark;
    return inputs;
  }

  #hasFound(goals: readonly number[]): boolean {
    for (const goal of goals) if (this.costs[goal] !== UNREACHED) return true;
    return false;
  }

  /** Pushes straight on for as long as that finds something new. */
  #slide(ground: Uint8Array, room: Uint8Array, from: number, direction: number, before: number, cost: number): void {
    for (let cell = from, last = before, steps = cost + 1; ground[cell] === 0; steps++) {
      cell = this.#board.neighbour(cell, direction);
      const push = cell * 4 + direction;
      if (cell === NOWHERE || this.costs[push] !== UNREACHED) return;
      if (room[cell] !== 0 && !givesWay(this.#board, room, cell, direction)) return;
      this.costs[push] = Math.min(steps, UNREACHED - 1);
      this.#before[push] = last;
      this.pushes[this.size++] = push;
      if (room[cell] !== 0) return;
      last = push;
    }
  }
}
