// Closes in on the shortest solution from both sides: ever wider beams shorten the best one known, and passes of IDA*
// raise the length that it must have. When the two meet it is proved, often without the last and dearest pass.
import type { Budget } from '../../../core/solver.ts';
import type { Board } from '../board.ts';
import { widestBeam } from './beam.ts';
import { solveByLines } from './by-lines.ts';
import { solveByTables } from './by-tables.ts';
import { construct } from './construct.ts';
import type { Path } from './grid.ts';
import { Pace } from './pace.ts';
import { isWorthSharing, type PassResult, type PassTask, runPass, runSharedPass } from './pass.ts';
import { PROVABLE_CELLS } from './shelf.ts';
import type { Assessed, Heuristic, Tables } from './tables.ts';

const FIRST_WIDTH = 256;
const WIDENING = 16;
/** More moves than a beam needs on any board that has tables. */
const LONGEST_BEAM = 500;
/** About how many times more positions a pass of IDA* takes than the one before. */
const GROWTH = 6;
const POSITIONS_A_MILLISECOND = 10_000;
/** A pass of so few positions is always worth trying. */
const CHEAP_PASS = 30_000;
/** A beam is tried before a pass that would take this many times its positions. */
const BEAM_SHARE = 4;

export interface Result {
  readonly path: Path;
  readonly proved: boolean;
}

/** One board's search. The clock starts when it is made. */
export class Search {
  readonly #board: Board;
  readonly #budget: Budget;
  readonly #deadline: number;
  #best?: Path;
  #positions = 0;
  /** Of the next beam, or 0 once the widest that fits has been tried. */
  #width = FIRST_WIDTH;

  constructor(board: Board, budget: Budget, known?: Path) {
    this.#board = board;
    this.#budget = budget;
    this.#deadline = budget.now() + budget.milliseconds;
    this.#best = known;
  }

  withoutTables(): Result {
    this.#best ??= construct(this.#board);
    while (this.#width > 0 && this.#timeLeft > 0) this.#widen((pace) => solveByLines(this.#board, pace));
    return { path: this.#best, proved: false };
  }

  async withTables({ tables, assess }: Heuristic): Promise<Result> {
    const start = assess(this.#board);
    let length = Math.max(...start.bounds);
    let nextPass = GROWTH;
    while (length !== this.#best?.length && this.#timeLeft > 0) {
      const isHopeful = nextPass < CHEAP_PASS || this.#canProve(length, nextPass);
      if (this.#width > 0 && (!isHopeful || nextPass > BEAM_SHARE * this.#width * length)) {
        this.#widen((pace) => solveByTables(tables, start, pace));
        continue;
      }
      if (!isHopeful) break;
      const { path, exhausted, positions } = await this.#pass(tables, start, length, nextPass);
      if (path) return { path, proved: true };
      if (exhausted) length += 2;
      this.#positions += positions;
      nextPass = GROWTH * positions;
    }
    return { path: this.#best ?? construct(this.#board), proved: length === this.#best?.length };
  }

  get #timeLeft(): number {
    return this.#deadline - this.#budget.now();
  }

  #canProve(length: number, nextPass: number): boolean {
    if (this.#board.tiles.length <= PROVABLE_CELLS) return true;
    const laterPasses = ((this.#best?.length ?? LONGEST_BEAM) - length) / 2 - 1;
    const speed = POSITIONS_A_MILLISECOND * (1 + (this.#budget.threads?.count ?? 0));
    return nextPass * GROWTH ** laterPasses < speed * this.#timeLeft;
  }

  #widen(solve: (pace: Pace) => Path | undefined): void {
    this.#report(0);
    const layers = this.#best?.length ?? LONGEST_BEAM;
    const widest = widestBeam(Math.min(layers, LONGEST_BEAM), this.#budget.bytes);
    const pace = new Pace(this.#budget.now, this.#deadline, layers - 2, Math.min(this.#width, widest));
    const path = solve(pace);
    if (path && (!this.#best || path.length < this.#best.length)) this.#best = path;
    this.#positions += pace.positions;
    this.#width = this.#width < widest ? this.#width * WIDENING : 0;
  }

  #pass(tables: Tables, start: Assessed, length: number, positions: number): PassResult | Promise<PassResult> {
    const { now, threads } = this.#budget;
    const task = { tables, start, length, milliseconds: this.#timeLeft };
    this.#report(0);
    const runHere = (part: PassTask): PassResult => runPass(part, now, (more) => this.#report(more));
    return threads && isWorthSharing(tables, positions) ? runSharedPass(task, threads, runHere) : runHere(task);
  }

  #report(more: number): void {
    this.#budget.onProgress?.({ phase: 'search', positions: this.#positions + more, best: this.#best?.length });
  }
}
