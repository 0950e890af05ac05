import type { Exercise } from '../../../core/exercise.ts';
import { type PuzzleRules, startPuzzle } from '../../../core/game.ts';
import type { Language } from '../../../core/language.ts';
import type { Paper } from '../../../core/paper.ts';
import { publicLink } from '../../platform/address.ts';
import { briefPuzzlePath } from '../../share/links.ts';
import { qrCodeOf } from '../../share/qr-code.ts';
import { newSolverWorker } from '../../solver/solver.ts';
import type { Subject } from './order.ts';
import type { Printed } from './sheets/page.ts';

export interface Stock {
  readonly subject: Subject;
  readonly rules: PuzzleRules;
  readonly paper: Paper;
  /** Puzzles to print, in place of new ones. */
  readonly given?: readonly string[];
}

/**
 * Makes one series of puzzles, always in order and in a worker of its own, so that nothing that was solved before can
 * change an answer. What it has made is kept, and asking for more carries on from there.
 */
export class Press {
  readonly #worker = newSolverWorker();
  readonly #made: Promise<Printed>[] = [];
  readonly #taken: string[] = [];
  readonly #stock: Stock;
  readonly #series: { readonly stars: number; readonly seed: string };
  readonly #language: Language;
  readonly #closed = new AbortController();

  constructor(stock: Stock, series: { readonly stars: number; readonly seed: string }, language: Language) {
    this.#stock = stock;
    this.#series = series;
    this.#language = language;
  }

  async take(count: number, signal: AbortSignal, onProgress: (done: number) => void): Promise<Printed[]> {
    const printed: Printed[] = [];
    for (let index = 0; index < count; index++) {
      signal.throwIfAborted();
      onProgress(index);
      this.#made[index] ??= this.#set(index).then((exercise) => this.#print(exercise));
      printed.push(await this.#made[index]);
    }
    return printed;
  }

  close(): void {
    this.#closed.abort();
    this.#worker.close();
  }

  #set(index: number): Promise<Exercise> {
    const { subject, given } = this.#stock;
    const { id } = subject.game;
    const request = { stars: this.#series.stars, seed: `sheet/${this.#series.seed}/${index}`, taken: this.#taken };
    return this.#worker.call(
      (remote) => (given ? remote.answerExercise(id, given[index]) : remote.dealExercise(id, request)),
      this.#closed.signal,
    );
  }

  #print({ puzzle, title, status, moves }: Exercise): Printed {
    const { subject, rules, paper } = this.#stock;
    this.#taken.push(puzzle);
    const start = startPuzzle(rules, puzzle);
    const link = publicLink(briefPuzzlePath(subject.id, puzzle));
    return {
      title,
      status,
      drawing: paper.draw(start, this.#language),
      steps: paper.spell(start, moves, this.#language),
      code: link === undefined ? undefined : qrCodeOf(link),
    };
  }
}
