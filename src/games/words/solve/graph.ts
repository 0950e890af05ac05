import { NOWHERE, type Piece } from '../engine/board.ts';
import { trait, WAIT } from '../engine/lexicon.ts';
import type { Scene } from '../scene.ts';
import { PackedGame } from './packed.ts';
import { Positions, withRoom } from './positions.ts';
import { Walk } from './walk.ts';

const YOU = trait('YOU');

/** A walk to a cell, or to NOWHERE for none, and then one input, which takes the low three bits. */
const edgeOf = (cell: number, input: number): number => cell * 8 + input;

/** Edges from here downwards are lists of inputs. */
const FIRST_TRIP = edgeOf(NOWHERE, 0) - 1;

const TRIP_BYTES = 200;

/** Called while the game shows `child`, with whether it is new, or this way to it is shorter than any before. */
export type Visitor = (child: number, news: 'new' | 'nearer' | 'known') => void;

/** The positions of a level and the best known way to each. A walk and the step that ends it are one edge. */
export class Graph {
  readonly game: PackedGame;
  /** Turns played so far: a measure of work that is the same on every machine. */
  work = 0;
  /** The shortest win met so far. */
  win: { readonly parent: number; readonly edge: number; readonly cost: number } | undefined;
  /** How `playOn` has left play. */
  status: Scene['status'] = 'playing';
  readonly #trips: Uint8Array[] = [];
  readonly #positions: Positions;
  readonly #walk: Walk;
  /** Three entries for each position: its cost, its parent, and the edge from there. */
  #ways: Int32Array = new Int32Array(768);

  /** The start is position 0. */
  constructor(scene: Scene, without?: string) {
    this.game = new PackedGame(scene, without);
    this.#positions = new Positions(this.game);
    this.#walk = new Walk(this.game.view);
    this.#positions.add();
  }

  get size(): number {
    return this.#positions.count;
  }

  get bytes(): number {
    return this.#positions.bytes + this.#ways.byteLength + TRIP_BYTES * this.#trips.length;
  }

  /** Whether the position that the game shows has a walker, were it at rest. */
  get isWalkable(): boolean {
    return this.#walk.findWalker() !== undefined;
  }

  costOf(position: number): number {
    return this.#ways[3 * position];
  }

  expand(position: number, visit: Visitor): void {
    const { game } = this;
    this.#positions.load(position);
    const isAtRest = !this.#follow(position, edgeOf(NOWHERE, WAIT), 1, visit);
    const walker = isAtRest ? this.#walk.findWalker() : undefined;
    if (walker) this.#expandWalks(position, walker, visit);
    else if (game.view.subjects(YOU).length > 0 || game.view.book.hooks.start.length > 0) {
      for (let input = 0; input < WAIT; input++) this.#follow(position, edgeOf(NOWHERE, input), 1, visit);
    }
  }

  load(position: number): void {
    this.#positions.load(position);
    this.status = 'playing';
  }

  /** Plays on from the loaded position, and returns the inputs that were played before play ended. */
  playOn(inputs: readonly number[]): number[] {
    const { game } = this;
    let played = 0;
    while (played < inputs.length && this.status === 'playing') {
      played += this.#stroll(inputs, played);
      this.status = game.play(inputs[played++]);
      this.work += 1 + game.strain;
      if (this.status === 'playing') game.keep();
      else game.takeBack();
    }
    return inputs.slice(0, played);
  }

  /** Adds each step of the shortest win as an edge. Returns the positions on the way, less those in mid-walk. */
  retrace(): number[] {
    const trail = [0];
    let position = 0;
    for (const input of this.solution() ?? []) {
      this.#positions.load(position);
      this.#follow(position, edgeOf(NOWHERE, input), 1, (child) => {
        position = child;
        if (!this.isWalkable || this.game.board.changed.length > 1) trail.push(child);
      });
    }
    return trail;
  }

  /** Carries a walker over the open ground that the inputs from `from` cross, short of the last. Says how far. */
  #stroll(inputs: readonly number[], from: number): number {
    const { game } = this;
    const walker = this.#walk.findWalker();
    if (!walker) return 0;
    let [cell, steps] = [walker.cell, 0];
    for (; from + steps < inputs.length - 1 && this.#walk.isOpen(walker, cell, inputs[from + steps]); steps++) {
      cell = game.board.neighbour(cell, inputs[from + steps]);
    }
    if (steps < 2) return 0;
    const isAtRest = game.play(WAIT) === 'playing' && !game.hasChanged();
    game.takeBack();
    this.work++;
    if (isAtRest) game.carry(walker, cell);
    return isAtRest ? steps : 0;
  }

  /** Makes one edge of all that was played since `parent` was loaded. Returns the position that it leads to, if new. */
  arrive(parent: number, inputs: readonly number[]): number | undefined {
    const cost = this.costOf(parent) + inputs.length;
    const edge = FIRST_TRIP - this.#trips.length;
    if (this.status === 'won' && (!this.win || cost < this.win.cost)) {
      this.win = { parent, edge, cost };
      this.#trips.push(Uint8Array.from(inputs));
    }
    if (this.status !== 'playing') return undefined;
    const known = this.size;
    const child = this.#positions.add();
    if (child !== known) return undefined;
    this.#trips.push(Uint8Array.from(inputs));
    this.#setWay(child, cost, parent, edge);
    return child;
  }

  #setWay(child: number, cost: number, parent: number, edge: number): void {
    this.#ways = withRoom(this.#ways, 3 * child + 3);
    this.#ways[3 * child] = cost;
    this.#ways[3 * child + 1] = parent;
    this.#ways[3 * child + 2] = edge;
  }

  /** The positions from the start to `goal`, by the best known way. */
  #trailTo(goal: number): number[] {
    const trail = [goal];
    for (let position = goal; position !== 0; trail.push(position)) position = this.#ways[3 * position + 1];
    return trail.reverse();
  }

  /** The inputs of the shortest win met so far. */
  solution(): number[] | undefined {
    if (!this.win) return undefined;
    const trail = this.#trailTo(this.win.parent);
    const edges = [...trail.slice(1).map((position) => this.#ways[3 * position + 2]), this.win.edge];
    return trail.flatMap((position, index) => this.#inputsOf(position, edges[index]));
  }

  #inputsOf(parent: number, edge: number): number[] {
    if (edge <= FIRST_TRIP) return [...this.#trips[FIRST_TRIP - edge]];
    if (edge >> 3 === NOWHERE) return [edge & 7];
    this.#positions.load(parent);
    this.#walk.flood(this.game.view.subjects(YOU)[0]);
    return [...this.#walk.pathTo(edge >> 3), edge & 7];
  }

  #expandWalks(position: number, walker: Piece, visit: Visitor): void {
    const walk = this.#walk;
    walk.flood(walker);
    for (let index = 0; index < walk.exitCount; index++) {
      const cell = walk.exits[index] >> 2;
      this.game.carry(walker, cell);
      this.#follow(position, edgeOf(cell, walk.exits[index] & 3), walk.distance[cell] + 1, visit);
    }
  }

  /** Plays an edge's input, and says whether anything came of it. */
  #follow(parent: number, edge: number, length: number, visit: Visitor): boolean {
    const { game } = this;
    const cost = this.costOf(parent) + length;
    const status = game.play(edge & 7);
    const hasEffect = status !== 'playing' || game.hasChanged();
    this.work++;
    if (status === 'won' && (!this.win || cost < this.win.cost)) this.win = { parent, edge, cost };
    if (status === 'playing' && hasEffect) {
      const known = this.size;
      const child = this.#positions.add();
      const news = child === known ? 'new' : cost < this.costOf(child) ? 'nearer' : 'known';
      if (news !== 'known') this.#setWay(child, cost, parent, edge);
      visit(child, news);
    }
    game.takeBack();
    return hasEffect;
  }
}
