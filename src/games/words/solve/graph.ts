import { NOWHERE, type Piece } from '../engine/board.ts';
import { trait, WAIT } from '../engine/lexicon.ts';
import type { Scene } from '../scene.ts';
import { PackedGame } from './packed.ts';
import { Positions, withRoom } from './positions.ts';
import { terrainOf } from './terrain.ts';
import { Walk } from './walk.ts';

const YOU = trait('YOU');

/** A walk to a cell, or to NOWHERE for none, and then one input, which takes the low three bits. */
const edgeOf = (cell: number, input: number): number => cell * 8 + input;

/** Called while the game shows `child`, with whether it is new, or this way to it is shorter than any before. */
export type Visitor = (child: number, news: 'new' | 'nearer' | 'known') => void;

/** The positions of a level and the best known way to each. A walk and the step that ends it are one edge. */
export class Graph {
  readonly game: PackedGame;
  /** Turns played so far: a measure of work that is the same on every machine. */
  work = 0;
  /** The shortest win met so far. */
  win: { readonly parent: number; readonly edge: number; readonly cost: number } | undefined;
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
    return this.#positions.bytes + this.#ways.byteLength;
  }

  costOf(position: number): number {
    return this.#ways[3 * position];
  }

  expand(position: number, visit: Visitor): void {
    const { game } = this;
    this.#positions.load(position);
    const isAtRest = !this.#follow(position, edgeOf(NOWHERE, WAIT), 1, visit);
    const walker = isAtRest ? terrainOf(game.view).walkerIn(game.view) : undefined;
    if (walker) this.#expandWalks(position, walker, visit);
    else if (game.view.subjects(YOU).length > 0 || game.view.book.hooks.start.length > 0) {
      for (let input = 0; input < WAIT; input++) this.#follow(position, edgeOf(NOWHERE, input), 1, visit);
    }
  }

  /** The positions from the start to `goal`, by the best known way. */
  trailTo(goal: number): number[] {
    const trail = [goal];
    for (let position = goal; position !== 0; trail.push(position)) position = this.#ways[3 * position + 1];
    return trail.reverse();
  }

  /** The inputs of the shortest win met so far. */
  solution(): number[] | undefined {
    if (!this.win) return undefined;
    const trail = this.trailTo(this.win.parent);
    const edges = [...trail.slice(1).map((position) => this.#ways[3 * position + 2]), this.win.edge];
    return trail.flatMap((position, index) => this.#inputsOf(position, edges[index]));
  }

  #inputsOf(parent: number, edge: number): number[] {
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
      if (news !== 'known') {
        this.#ways = withRoom(this.#ways, 3 * child + 3);
        this.#ways[3 * child] = cost;
        this.#ways[3 * child + 1] = parent;
        this.#ways[3 * child + 2] = edge;
      }
      visit(child, news);
    }
    game.takeBack();
    return hasEffect;
  }
}
