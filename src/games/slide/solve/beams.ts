import type { Budget } from '../../../core/solver.ts';
import type { Board } from '../board.ts';
import { widestBeam } from './beam.ts';
import { solveByLines } from './by-lines.ts';
import { attemptAt, solveByTables } from './by-tables.ts';
import { lengthIn, type Metric, type Path } from './grid.ts';
import { Pace, type Plan } from './pace.ts';
import type { Heuristic } from './tables.ts';
import { sendBeam } from './tasks.ts';

const FIRST_WIDTH = 128;
const WIDENING = 4;
/** More layers than a beam needs on any board that has tables. */
const LONGEST_BEAM = 500;
/** And more than it needs for one line of a larger board. */
const LAYERS_A_CELL = 8;
const TAPER = 0.25;
/** With no proof in sight, a beam that would take this part of the time left may as well have it all. */
const LAST_BEAM_FROM = 1 / 16;
/** The first beams run cold, so the last is allowed this many times the width that their speed suggests. */
const WARMING = 5;

/** One board's ever wider beams, and the best solution so far. The clock starts when it is made. */
export class Beams {
  best?: Path;
  /** The length of `best`. */
  length = Number.POSITIVE_INFINITY;
  /** How many have been looked at, by the beams and by the passes between them. */
  positions = 0;
  /** Of the next beam, or 0 once the widest that fits has been tried. */
  width = FIRST_WIDTH;
  readonly #board: Board;
  readonly #metric: Metric;
  readonly #budget: Budget;
  readonly #heuristic?: Heuristic;
  readonly #deadline: number;
  #rounds = 0;
  /** What the last beam took for each unit of its width. */
  #millisecondsAWidth = 0;

  constructor(board: Board, metric: Metric, budget: Budget, heuristic?: Heuristic) {
    this.#board = board;
    this.#metric = metric;
    this.#budget = budget;
    this.#heuristic = heuristic;
    this.#deadline = budget.now() + budget.milliseconds;
  }

  get timeLeft(): number {
    return this.#deadline - this.#budget.now();
  }

  /** Keeps a solution if it is the best yet. */
  offer(path: Path | undefined): void {
    const length = path ? lengthIn(this.#metric, this.#board, path) : this.length;
    if (length < this.length) [this.best, this.length] = [path, length];
  }

  report(more = 0): void {
    this.#budget.onProgress?.({ phase: 'search', positions: this.positions + more, best: this.best && this.length });
  }

  /** Runs the next beam, on this thread. With tables, they go forwards and backwards in turn. */
  widen(): void {
    const timeLeft = this.timeLeft;
    const plan = this.#plan(this.width, timeLeft, 1);
    this.#runHere(plan, this.#rounds++ % 2);
    this.#millisecondsAWidth = (timeLeft - this.timeLeft) / plan.widest;
  }

  /** Like `widen`, for when nothing else needs the time. Once beams grow dear, they run to the deadline, both ways. */
  async widenFreely(): Promise<void> {
    const timeLeft = this.timeLeft;
    if (this.width * this.#millisecondsAWidth < LAST_BEAM_FROM * timeLeft) return this.widen();
    const heuristic = this.#heuristic;
    const { threads } = this.#budget;
    const planFor = (milliseconds: number, count: number): Plan =>
      this.#plan(Math.ceil((WARMING * milliseconds) / this.#millisecondsAWidth), milliseconds, count);
    if (heuristic && threads && this.#metric === 'stm') {
      const plan = planFor(timeLeft, 1 + threads.count);
      const sent = Array.from({ length: threads.count }, async (_, index) => {
        const { course, turnBack } = attemptAt(heuristic, this.#board, 1 + index);
        const path = await sendBeam(threads, { tables: heuristic.tables, course, plan });
        this.offer(path && turnBack(path));
      });
      this.#runHere(plan, 0);
      await Promise.all(sent);
    } else {
      if (heuristic) this.#runHere(planFor(timeLeft / 2, 1), 1);
      this.#runHere(planFor(Math.max(1, this.timeLeft), 1), 0);
    }
    // A narrower beam would only find the same again.
    if (this.timeLeft < timeLeft / 3) this.width = 0;
  }

  /** Also sets the width of the beam after. The memory is for `count` beams at once. */
  #plan(width: number, milliseconds: number, count: number): Plan {
    const layers = this.best ? this.length - (this.#metric === 'stm' ? 2 : 1) : LONGEST_BEAM;
    const deepest = Math.min(layers, Math.max(LONGEST_BEAM, LAYERS_A_CELL * this.#board.tiles.length));
    const fitting = widestBeam(this.#board, this.#metric, deepest, this.#budget.bytes / count);
    this.width = width < fitting ? width * WIDENING : 0;
    return { milliseconds, layers, widest: Math.min(width, fitting), taper: this.#heuristic && this.best ? TAPER : 1 };
  }

  #runHere(plan: Plan, attempt: number): void {
    this.report();
    const pace = new Pace(this.#budget.now, plan);
    if (this.#heuristic) {
      const { course, turnBack } = attemptAt(this.#heuristic, this.#board, attempt);
      const path = solveByTables(this.#heuristic.tables, course, this.#metric, pace);
      this.offer(path && turnBack(path));
    } else this.offer(solveByLines(this.#board, this.#metric, pace));
    this.positions += pace.positions;
  }
}
