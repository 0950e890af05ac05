import type { Scene } from '../scene.ts';
import { Polish } from './polish.ts';
import { QuickSearch } from './quick.ts';
import { ShortestSearch } from './shortest.ts';

/** The turns that the shortest search plays before any other starts, which settle small levels at once. */
const HEAD_START = 20_000;
/** The helper's work for each turn of the shortest search, before and after there is a solution. */
const QUICK_SHARE = 8;
const POLISH_SHARE = 1 / 4;
/** A plan's way is often roundabout, so this much polishing comes before all else. */
const FIRST_POLISH = 20_000;
/** A shortcut that this much work has not found lies too far from the trail. */
const POLISH_LIMIT = 1_000_000;

/** Shares work between the search that proves, and a helper that finds some solution and then shortens it. */
export class Search {
  /** The inputs of the shortest solution so far. */
  best: number[] | undefined;
  readonly #scene: Scene;
  readonly #without: string | undefined;
  readonly #shortest: ShortestSearch;
  #helper: QuickSearch | Polish | undefined;
  /** The turns that the helper may still play. */
  #credit = -HEAD_START * QUICK_SHARE;
  #polished = 0;
  #isExhausted = false;

  constructor(scene: Scene, without?: string) {
    this.#scene = scene;
    this.#without = without;
    this.#shortest = new ShortestSearch(scene, without);
    this.#isExhausted = !this.#shortest.graph.game.relevance.canBeWon;
  }

  /** Whether `best` is proved shortest or, if there is none, the level unsolvable. */
  get isProved(): boolean {
    const isAtBound = this.best !== undefined && this.best.length <= this.#shortest.lowerBound;
    return isAtBound || this.#isExhausted || this.#shortest.isDone;
  }

  /** Whether there is a solution, and its plainest detours have been cut. */
  get isFair(): boolean {
    return this.best !== undefined && (!(this.#helper instanceof Polish) || this.#polished >= FIRST_POLISH);
  }

  get positions(): number {
    return this.#shortest.graph.size + (this.#helper?.graph.size ?? 0);
  }

  get bytes(): number {
    return this.#shortest.graph.bytes + (this.#helper?.bytes ?? 0);
  }

  /** Expands one position. */
  step(): void {
    if (this.#credit > 0 && !this.best) this.#helper ??= new QuickSearch(this.#scene, this.#without);
    const helper = this.#credit > 0 ? this.#helper : undefined;
    const search = helper ?? this.#shortest;
    const { work, win } = search.graph;
    search.step();
    const spent = search.graph.work - work;
    this.#credit += helper ? -spent : spent * (this.best ? POLISH_SHARE : QUICK_SHARE);
    if (search.graph.win !== win) this.#consider(search.graph.solution());
    if (helper instanceof Polish) this.#polished += spent;
    if (helper?.isDone || (helper && this.#polished > POLISH_LIMIT)) this.#retire(helper);
  }

  #consider(solution: number[] | undefined): void {
    if (solution && (!this.best || solution.length < this.best.length)) this.best = solution;
  }

  #retire(helper: QuickSearch | Polish): void {
    this.#isExhausted = !helper.graph.win;
    this.#helper = helper instanceof QuickSearch && helper.graph.win ? new Polish(helper.graph) : undefined;
    this.#credit = FIRST_POLISH;
  }
}
