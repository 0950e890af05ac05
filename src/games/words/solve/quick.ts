import { NOWHERE, type Piece } from '../engine/board.ts';
import { TEXT, trait } from '../engine/lexicon.ts';
import type { Rulebook } from '../engine/rulebook.ts';
import type { Scene } from '../scene.ts';
import { Buckets } from './buckets.ts';
import { Graph, type Visitor } from './graph.ts';
import { Planner } from './plan/planner.ts';
import { bitsIn, pair, Tally } from './plan/tally.ts';

const YOU = trait('YOU');
const WIN = trait('WIN');
/** Distances to WIN count up to this. */
const FAR = 15;
/** In bits of familiarity: how far a position goes back if the planner can do its work, and if nothing is YOU. */
const WALKABLE = 2;
const HELPLESS = 3;
/** With a crowd of YOU or WIN, a few stand for all. */
const SAMPLE = 8;
/** The planner's work for each turn that is played edge by edge, and for each that a walker plays. */
const PLANNER_SHARE = 2;
const PLANNER_SHARE_ON_FOOT = 10;

/**
 * Looks for any solution, in two ways on one graph. The planner takes long strides. Between them goes a best-first
 * search by novelty, which copes with what plans cannot foresee, such as crowds and things that move by themselves.
 * Its facts are "under these rules, a unit of this kind came to this cell"; the position with the least seen fact goes
 * first, then the one where YOU is nearest WIN. It prunes nothing, so it too can prove that there is no solution.
 */
export class QuickSearch {
  readonly graph: Graph;
  readonly #planner: Planner;
  readonly #open = new Buckets();
  readonly #sightings = new Tally(20);
  /** The work that the planner may still do. */
  #credit = 0;
  /** Of the position that is being expanded. */
  #parent: { readonly book: Rulebook; readonly population: number; readonly isWalkable: boolean } | undefined;

  constructor(scene: Scene, without?: string) {
    this.graph = new Graph(scene, without);
    this.#planner = new Planner(this.graph, (position, familiarity) => this.#enqueue(position, familiarity));
    this.#open.push(0, 0);
  }

  get isDone(): boolean {
    return this.#open.size === 0 || this.graph.win !== undefined;
  }

  get bytes(): number {
    return this.graph.bytes + this.#planner.bytes;
  }

  step(): void {
    const { graph } = this;
    const planner = this.#planner;
    const { work, game } = graph;
    if (this.#credit >= 0 && !planner.isIdle) {
      planner.step();
      this.#credit -= graph.work - work;
    } else {
      const position = this.#open.pop();
      graph.load(position);
      this.#parent = { book: game.view.book, population: game.board.population, isWalkable: graph.isWalkable };
      graph.expand(position, this.#visit);
      this.#credit =
        Math.min(this.#credit, 0) +
        (graph.work - work) * (this.#parent.isWalkable ? PLANNER_SHARE_ON_FOOT : PLANNER_SHARE);
    }
  }

  readonly #visit: Visitor = (child, news) => {
    this.graph.work += this.graph.game.strain;
    if (news !== 'new') return;
    const familiarity = this.#familiarity();
    this.#enqueue(child, familiarity);
    if (familiarity === 0 && this.#isEventful()) this.#planner.consider(child);
  };

  /** Whether the turn changed more than plans would have foreseen. */
  #isEventful(): boolean {
    const { board, view } = this.graph.game;
    const parent = this.#parent;
    if (view.book !== parent?.book || board.population !== parent.population) return true;
    return !parent.isWalkable && board.changed.some(({ noun }) => noun === TEXT);
  }

  #enqueue(position: number, familiarity: number): void {
    const yous = this.graph.game.view.subjects(YOU);
    const setback = yous.length === 0 ? HELPLESS * familiarity : this.graph.isWalkable ? WALKABLE : 0;
    this.#open.push(position, (familiarity + setback) * (FAR + 1) + this.#distanceToWin(yous));
  }

  /** Counts the facts that the turn brought about, and gives the number of bits in the lowest count. */
  #familiarity(): number {
    const { board, view } = this.graph.game;
    let rules = 0;
    for (const traits of view.book.traitsOf) {
      rules = pair(rules, 0);
      for (const said of traits) rules += pair(0, said);
    }
    let fewest = Tally.MOST;
    for (const piece of board.changed) {
      const place = piece.packed >> 2;
      if (piece.cell !== NOWHERE && place !== piece.before >> 2)
        fewest = Math.min(fewest, this.#sightings.add(pair(rules, place)));
    }
    return bitsIn(fewest);
  }

  #distanceToWin(yous: readonly Piece[]): number {
    const { board, view } = this.graph.game;
    const { width } = board.scene;
    const goals = view.subjects(WIN);
    let least = FAR;
    for (let goal = 0; goal < goals.length && goal < SAMPLE; goal++) {
      for (let you = 0; you < yous.length && you < SAMPLE; you++) {
        const a = yous[you].cell;
        const b = goals[goal].cell;
        least = Math.min(least, Math.abs((a % width) - (b % width)) + Math.abs(((a / width) | 0) - ((b / width) | 0)));
      }
    }
    return least;
  }
}
