import { NOWHERE, type Piece } from '../engine/board.ts';
import { trait } from '../engine/lexicon.ts';
import type { Scene } from '../scene.ts';
import { Buckets } from './buckets.ts';
import { Graph, type Visitor } from './graph.ts';
import { mix } from './positions.ts';

const YOU = trait('YOU');
const WIN = trait('WIN');
/** Distances to WIN count up to this. */
const FAR = 15;
const MOST_SIGHTINGS = 255;
const LAST = 10 * (FAR + 1);
/** With a crowd of YOU or WIN, a few stand for all. */
const SAMPLE = 8;

/**
 * Best-first search by novelty. A fact is "under these rules, a unit of this kind came to this cell"; the position with
 * the least seen fact goes first, then the one where YOU is nearest WIN. Nothing is pruned, so it too can prove that
 * there is no solution.
 */
export class QuickSearch {
  readonly graph: Graph;
  readonly #open = new Buckets();
  /** By a fact's hash. A collision only changes the order of the search. */
  readonly #sightings = new Uint8Array(2 ** 20);

  constructor(scene: Scene, without?: string) {
    this.graph = new Graph(scene, without);
    this.#open.push(0, 0);
  }

  get isDone(): boolean {
    return this.#open.size === 0 || this.graph.win !== undefined;
  }

  step(): void {
    this.graph.expand(this.#open.pop(), this.#visit);
  }

  readonly #visit: Visitor = (child, news) => {
    if (news !== 'new') return;
    const yous = this.graph.game.view.subjects(YOU);
    this.#open.push(child, yous.length === 0 ? LAST : this.#familiarity() * (FAR + 1) + this.#distanceToWin(yous));
  };

  /** Counts the facts that the turn brought about, and gives the number of bits in the lowest count. */
  #familiarity(): number {
    const { board, view } = this.graph.game;
    const sightings = this.#sightings;
    let rules = 0;
    for (const traits of view.book.traitsOf) {
      rules = mix(rules + 1);
      for (const said of traits) rules += mix(said + 1);
    }
    let fewest = MOST_SIGHTINGS;
    for (const piece of board.changed) {
      const place = piece.packed >> 2;
      if (piece.cell === NOWHERE || place === piece.before >> 2) continue;
      const fact = mix(rules + place) & (sightings.length - 1);
      fewest = Math.min(fewest, sightings[fact]);
      if (sightings[fact] < MOST_SIGHTINGS) sightings[fact]++;
    }
    return 32 - Math.clz32(fewest);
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
