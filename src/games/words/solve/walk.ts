import { NOWHERE, type Piece } from '../engine/board.ts';
import { bits, EMPTY, TEXT } from '../engine/lexicon.ts';
import type { View } from '../engine/view.ts';

const YOU = bits('YOU');
const STOP = bits('STOP');
const PULL = bits('PULL');
const SHIFT = bits('SHIFT');
const HOT = bits('HOT');
const MELT = bits('MELT');
const LOCKS = bits('OPEN', 'SHUT');
const YIELDING = bits('PUSH', 'SWAP', 'WEAK');
const IDLE = bits('FLOAT', 'HAS', 'UP', 'DOWN', 'LEFT', 'RIGHT');
/** Traits that do nothing until a unit is met. Any other may act at any time, as MOVE and MAKE do. */
const PASSIVE =
  IDLE | YIELDING | LOCKS | STOP | PULL | SHIFT | HOT | MELT | YOU | bits('WIN', 'SINK', 'DEFEAT', 'TELE');
/** What a walker may be. It may also be solid, unless there is a belt whose load it could hold back. */
const PLAIN = YOU | HOT | MELT | bits('FLOAT', 'HAS');
const SOLID = STOP | LOCKS | bits('PUSH');

/** The one YOU, if the rules are such that it can cross open ground without any effect. */
export function findWalker(view: View): Piece | undefined {
  const { book } = view;
  if (book.hasConditions || book.possible[EMPTY] !== 0) return undefined;
  const yous = view.subjects(YOU);
  if (yous.length !== 1 || yous[0].noun === TEXT) return undefined;
  const allowed = book.traits & SHIFT ? PLAIN : PLAIN | SOLID;
  if (book.possible[yous[0].noun] & ~allowed) return undefined;
  return view.subjects(~PASSIVE).length === 0 ? yous[0] : undefined;
}

/** Floods the ground that a walker can reach in a position at rest, and lists the steps at which something may happen. */
export class Walk {
  /** Each is a cell times four, plus a direction. */
  readonly exits: Int32Array;
  exitCount = 0;
  /** For each cell reached. */
  readonly distance: Int32Array;
  readonly #view: View;
  readonly #queue: Int32Array;
  readonly #arrivedBy: Int8Array;
  readonly #reachedIn: Int32Array;
  #flood = 0;

  constructor(view: View) {
    const size = view.board.stacks.length;
    this.#view = view;
    this.exits = new Int32Array(size * 4);
    this.distance = new Int32Array(size);
    this.#queue = new Int32Array(size);
    this.#arrivedBy = new Int8Array(size);
    this.#reachedIn = new Int32Array(size);
  }

  flood(walker: Piece): void {
    const { board, book } = this.#view;
    const own = book.possible[walker.noun];
    const harmless = IDLE | YOU | (own & MELT ? 0 : HOT) | (own & HOT ? 0 : MELT) | (own & LOCKS ? 0 : LOCKS);
    const yielding = YIELDING | (own & LOCKS ? LOCKS : 0);
    const flood = ++this.#flood;
    const queue = this.#queue;
    let size = 0;
    queue[size++] = walker.cell;
    this.distance[walker.cell] = 0;
    this.#reachedIn[walker.cell] = flood;
    this.exitCount = 0;
    for (let head = 0; head < size; head++) {
      const cell = queue[head];
      for (let direction = 0; direction < 4; direction++) {
        const ahead = board.neighbour(cell, direction);
        if (ahead === NOWHERE) continue;
        const met = this.#traitsAt(ahead, walker);
        if (met & STOP && !(met & yielding)) continue;
        const pulls = book.traits & PULL && this.#traitsAt(board.neighbour(cell, direction ^ 2), walker) & PULL;
        if (met & ~harmless || pulls) this.exits[this.exitCount++] = cell * 4 + direction;
        else if (this.#reachedIn[ahead] !== flood) {
          this.#reachedIn[ahead] = flood;
          this.distance[ahead] = this.distance[cell] + 1;
          this.#arrivedBy[ahead] = direction;
          queue[size++] = ahead;
        }
      }
    }
  }

  /** A shortest way to a cell that the last flood reached. */
  pathTo(goal: number): number[] {
    const path: number[] = [];
    for (let cell = goal; this.distance[cell] > 0; cell = this.#view.board.neighbour(cell, this.#arrivedBy[cell] ^ 2)) {
      path.push(this.#arrivedBy[cell]);
    }
    return path.reverse();
  }

  #traitsAt(cell: number, walker: Piece): number {
    if (cell === NOWHERE) return 0;
    const stack = this.#view.board.stacks[cell];
    let traits = 0;
    for (let index = 0; index < stack.length; index++) {
      if (stack[index] !== walker) traits |= this.#view.book.possible[stack[index].noun];
    }
    return traits;
  }
}
