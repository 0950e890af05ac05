import { NOWHERE, type Piece } from '../engine/board.ts';
import { WAIT } from '../engine/lexicon.ts';
import type { Rulebook } from '../engine/rulebook.ts';
import type { View } from '../engine/view.ts';
import { BLOCKS, FOLLOWS, Terrain, YIELDS } from './terrain.ts';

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
  readonly #terrains = new WeakMap<Rulebook, Terrain>();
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

  /** The one YOU, if the rules are such that it can cross open ground without any effect. */
  findWalker(): Piece | undefined {
    return this.#terrain().walkerIn(this.#view);
  }

  flood(walker: Piece): void {
    const { board } = this.#view;
    const terrain = this.#terrain();
    const findings = terrain.findingsOf(walker);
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
        const met = this.#foundAt(ahead, walker, findings);
        if (met & BLOCKS && !(met & YIELDS)) continue;
        const pulls =
          terrain.hasFollowers && this.#foundAt(board.neighbour(cell, direction ^ 2), walker, findings) & FOLLOWS;
        if (met || pulls) this.exits[this.exitCount++] = cell * 4 + direction;
        else if (this.#reachedIn[ahead] !== flood) {
          this.#reachedIn[ahead] = flood;
          this.distance[ahead] = this.distance[cell] + 1;
          this.#arrivedBy[ahead] = direction;
          queue[size++] = ahead;
        }
      }
    }
  }

  /** Whether a walker in `cell` takes a step without any effect. */
  isOpen(walker: Piece, cell: number, input: number): boolean {
    const { board } = this.#view;
    const findings = this.#terrain().findingsOf(walker);
    const ahead = input === WAIT ? NOWHERE : board.neighbour(cell, input);
    if (ahead === NOWHERE || this.#foundAt(ahead, walker, findings) !== 0) return false;
    return !(this.#foundAt(board.neighbour(cell, input ^ 2), walker, findings) & FOLLOWS);
  }

  /** A shortest way to a cell that the last flood reached. */
  pathTo(goal: number): number[] {
    const path: number[] = [];
    for (let cell = goal; this.distance[cell] > 0; cell = this.#view.board.neighbour(cell, this.#arrivedBy[cell] ^ 2)) {
      path.push(this.#arrivedBy[cell]);
    }
    return path.reverse();
  }

  #terrain(): Terrain {
    const { book } = this.#view;
    let terrain = this.#terrains.get(book);
    if (!terrain) {
      terrain = new Terrain(this.#view);
      this.#terrains.set(book, terrain);
    }
    return terrain;
  }

  #foundAt(cell: number, walker: Piece, findings: Uint8Array): number {
    if (cell === NOWHERE) return 0;
    const stack = this.#view.board.stacks[cell];
    let found = 0;
    for (let index = 0; index < stack.length; index++) {
      if (stack[index] !== walker) found |= findings[stack[index].noun];
    }
    return found;
  }
}
