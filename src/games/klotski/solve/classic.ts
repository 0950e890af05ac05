import { type Budget, MEGABYTE } from '../../../core/solver.ts';
import { Family } from './family.ts';
import { cornerBit, difference, type Packed } from './packed.ts';
import { GROWTH, type Result, type Task, within } from './search.ts';

const MAX_KEPT_BYTES = 64 * MEGABYTE;
/** A smaller search is as quickly done again. */
const MIN_KEPT_BOARDS = 1000;

/**
 * Solves traditional boards. A first question is searched only as far as its answer. A second one in the same family
 * (a hint, a review, another layout of the same pieces) completes the family's table, and later ones just read it.
 */
export class ClassicSearch {
  /** The most recently used first. */
  #families: Family[] = [];

  solve(start: Packed, { anyDistance, preferred }: Task, budget: Budget): Result {
    const preferredCorner = preferred ? cornerBit(preferred) : 0;
    const known = this.#families.find((family) => family.anyDistance === anyDistance && family.has(start));
    if (known) {
      this.#complete(known, budget);
      if (known.isComplete) return slidesOf(known.lineFrom(start, preferredCorner)) ?? 'unsolvable';
    }
    const family = new Family(start, anyDistance, preferredCorner);
    family.explore('escape', within(budget, budget.milliseconds));
    if (family.boards.size >= MIN_KEPT_BOARDS) this.#keep(family, budget);
    return slidesOf(family.lineFromStart()) ?? (family.isComplete ? 'unsolvable' : 'unknown');
  }

  #complete(family: Family, budget: Budget): void {
    if (!family.isComplete) {
      family.explore('complete', within(budget, Number.POSITIVE_INFINITY, 'tables'));
      // Other searches that began in this family are now only parts of it.
      this.#families = this.#families.filter(
        (other) => other.anyDistance !== family.anyDistance || !family.has(other.boards.at(0)),
      );
    }
    this.#keep(family, budget);
  }

  #keep(family: Family, budget: Budget): void {
    let room = Math.min(MAX_KEPT_BYTES, budget.bytes / GROWTH);
    this.#families = [family, ...this.#families.filter((other) => other !== family)].filter(({ boards }) => {
      room -= boards.bytes;
      return room >= 0;
    });
  }
}

const slidesOf = (line?: readonly Packed[]): Result | undefined =>
  line?.slice(1).map((board, index) => difference(line[index], board));
