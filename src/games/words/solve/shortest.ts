import type { Scene } from '../scene.ts';
import { Buckets } from './buckets.ts';
import { Graph, type Visitor } from './graph.ts';

/** Dijkstra's search, which proves a solution shortest, or that there is none. */
export class ShortestSearch {
  readonly graph: Graph;
  /** Every solution has at least this many moves. */
  lowerBound = 1;
  readonly #open = new Buckets();
  readonly #visit: Visitor = (child, news) => {
    if (news !== 'known') this.#open.push(child, this.graph.costOf(child));
  };

  constructor(scene: Scene, without?: string) {
    this.graph = new Graph(scene, without);
    this.#open.push(0, 0);
  }

  /** Whether the graph's win is proved shortest or, if it has none, there is proved to be none. */
  get isDone(): boolean {
    return this.#open.size === 0 || (this.graph.win !== undefined && this.graph.win.cost <= this.lowerBound);
  }

  step(): void {
    const position = this.#open.pop();
    const cost = this.#open.lowest;
    this.lowerBound = cost + 1;
    // A position that was reached again more cheaply has been expanded already.
    if (cost === this.graph.costOf(position)) this.graph.expand(position, this.#visit);
  }
}
