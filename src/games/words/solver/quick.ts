import { NOWHERE } from '../engine/board.ts';
import { bits } from '../engine/lexicon.ts';
import type { Scene } from '../scene.ts';
import { Buckets } from './buckets.ts';
import { Graph, type Visitor } from './graph.ts';
import { mix } from './positions.ts';

const YOU = bits('YOU');
const WIN = bits('WIN');

export class QuickSearch {
  readonly graph: Graph;
  readonly #open = new Buckets();
  readonly #sightings = new Uint8Array(2 ** 20);

  constructor(scene: Scene) {
    this.graph = new Graph(scene);
    this.#open.push(0, 0);
  }

  get isDone(): boolean {
    return this.#open.size === 0 || this.graph.win !== undefined;
  }

  step(): void {
    this.graph.expand(this.#open.pop(), this.#visit);
  }

  readonly #visit: Visitor = (child, _cost, isNew) => {
    if (!isNew) return;
    const { board, view } = this.graph.game;
    let context = 0;
    for (const traits of view.book.possible) context = mix(context + traits + 1);
    let rarest = 255;
    for (const piece of board.changed) {
      if (piece.cell === NOWHERE || piece.packed >> 2 === piece.before >> 2) continue;
      const fact = mix(context + (piece.packed >> 2)) & (this.#sightings.length - 1);
      rarest = Math.min(rarest, this.#sightings[fact]);
      if (this.#sightings[fact] < 255) this.#sightings[fact]++;
    }
    let distance = 15;
    const { width } = board.scene;
    for (const you of view.subjects(YOU).slice(0, 8))
      for (const win of view.subjects(WIN))
        distance = Math.min(
          distance,
          Math.abs((you.cell % width) - (win.cell % width)) +
            Math.abs(((you.cell / width) | 0) - ((win.cell / width) | 0)),
        );
    this.#open.push(child, (32 - Math.clz32(rarest)) * 16 + distance);
  };
}
