import { Buckets } from './buckets.ts';
import type { Graph, Visitor } from './graph.ts';

/** Shortens a graph's win by searching ever wider round its trail, for a shortcut that joins it again. */
export class Polish {
  readonly graph: Graph;
  #open = new Buckets();
  /** How many edges each position lies from the trail. */
  #depths = new Map<number, number>();
  #depth = 0;
  #cost = Number.POSITIVE_INFINITY;

  constructor(graph: Graph) {
    this.graph = graph;
    this.#follow();
  }

  get isDone(): boolean {
    return this.#open.size === 0;
  }

  get bytes(): number {
    return this.graph.bytes;
  }

  step(): void {
    const position = this.#open.pop();
    this.#depth = this.#open.lowest;
    if (this.graph.costOf(position) + 1 < this.#cost) this.graph.expand(position, this.#visit);
    this.#follow();
  }

  /** Starts again from the trail whenever the win has become shorter. */
  #follow(): void {
    const { graph } = this;
    if (!graph.win || graph.win.cost === this.#cost) return;
    const trail = graph.retrace();
    this.#cost = graph.win.cost;
    this.#open = new Buckets();
    this.#depths = new Map(trail.map((position) => [position, 0]));
    for (const position of trail) this.#open.push(position, 0);
  }

  readonly #visit: Visitor = (child, news) => {
    const depth = this.#depths.get(child);
    if (depth === undefined) this.#depths.set(child, this.#depth + 1);
    if (depth === undefined || news === 'nearer') this.#open.push(child, depth ?? this.#depth + 1);
  };
}
