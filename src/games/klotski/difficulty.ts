import { type Scale, setbacksIn, type Traits } from '../../core/difficulty.ts';
import { parseBoard } from './notation.ts';
import { Family } from './solve/family.ts';
import { ANY_PIECE, pack, successorBuffer, successors, wayOut } from './solve/packed.ts';

/** A line is short if it is at most this many moves over par. */
const SLACK = 4;

/** Every board that a traditional layout leads to, by number. The layout itself is 0. */
export class Survey {
  readonly distances: Int16Array;
  readonly #family: Family;
  readonly #buffer = successorBuffer();
  readonly #next: number[][] = [];

  constructor(puzzle: string) {
    const start = pack(parseBoard(puzzle));
    if (!start) throw new RangeError(`Only the traditional board has a scale: ${puzzle}`);
    this.#family = new Family(start, true);
    this.#family.explore('complete', () => true);
    this.distances = this.#family.distances();
  }

  next(number: number): readonly number[] {
    this.#next[number] ??= this.#successorsOf(number);
    return this.#next[number];
  }

  /** How far the way out looks: Cao Cao's distance from it, and the cells in the lane below him that are taken. */
  looks(number: number): number {
    const { talls, wides } = this.#family.boards;
    const { distance, blocked } = wayOut(talls[number], wides[number]);
    return 2 * distance + blocked;
  }

  /** Narrowness sets the boards within par of the start against those on a short line. */
  traits(): Traits {
    const { distances } = this;
    const { parents, size } = this.#family.boards;
    const length = distances[0];
    const depths = new Int16Array(size);
    for (let number = 1; number < size; number++) depths[number] = depths[parents[number]] + 1;
    const inReach = depths.filter((depth) => depth <= length).length;
    const onShortLines = depths.filter((depth, number) => depth + distances[number] <= length + SLACK).length;
    const looks = this.#likeliestLine().map((number) => this.looks(number));
    return { length, narrowness: Math.max(0, Math.log2(inReach / onShortLines)), setbacks: setbacksIn(looks) };
  }

  /** The shortest line that takes the best-looking move wherever there is a choice. */
  #likeliestLine(): number[] {
    const line = [0];
    for (let here = 0; this.distances[here] > 0; line.push(here)) {
      const nearer = this.next(here).filter((number) => this.distances[number] < this.distances[here]);
      [here] = nearer.sort((one, other) => this.looks(one) - this.looks(other));
    }
    return line;
  }

  #successorsOf(number: number): number[] {
    const { boards } = this.#family;
    const buffer = this.#buffer;
    const end = successors(boards.talls[number], boards.wides[number], true, ANY_PIECE, buffer);
    return Array.from({ length: end / 2 }, (_, index) => boards.find(buffer[2 * index], buffer[2 * index + 1]));
  }
}

export const scale: Scale = {
  weights: [15.6, 9.2, 10, -2.7],
  stars: [65, 95, 120, 140],
  measure: ({ puzzle }) => new Survey(puzzle).traits(),
};
