import { signal } from '@preact/signals';
import * as v from 'valibot';
import { survivingLine } from '../../core/history.ts';
import type { ProblemData } from '../../core/problem.ts';
import type { Progress } from '../../core/solver.ts';
import { defineSetting } from '../settings/setting.ts';
import { solve } from '../solver/solver.ts';
import { isOnPlan, type Plan, sharedLength } from './plan.ts';
import type { PuzzlePlay } from './puzzle-play.ts';

export const DEMO_MILLISECONDS = [1200, 600, 300, 150, 60] as const;
export const demoMilliseconds = defineSetting('demoMilliseconds', v.picklist(DEMO_MILLISECONDS), 600);

export interface AssistantOptions {
  /** The search's budget. Default 3 seconds. */
  readonly milliseconds?: number;
  readonly algorithm?: string;
  /** A stored solution, to follow or to rewind to. */
  readonly guide?: Plan;
  /** Cuts a move into the steps that a demo shows. By default, the moves of the default metric. */
  stepsOf?(move: string): string[];
}

/** The way ahead. */
export interface Outlook {
  readonly move: string;
  readonly remaining: number;
  readonly isOptimal: boolean;
}

export type Advice =
  | { readonly kind: 'thinking'; readonly progress?: Progress }
  | ({ readonly kind: 'hint' | 'winnable' } & Outlook)
  | ({ readonly kind: 'demo'; readonly isPaused: boolean } & Outlook)
  /** `rewind` is how many undos lead back to a position known to be winnable. */
  | { readonly kind: 'unsolvable' | 'unknown'; readonly rewind?: number; readonly reason?: ProblemData }
  | { readonly kind: 'failed'; readonly error: unknown };

/** Hints and demos for any puzzle. It keeps to one plan for as long as the player does, so hints never go in circles. */
export class Assistant {
  readonly advice = signal<Advice | undefined>(undefined);

  readonly #play: PuzzlePlay;
  readonly #options: AssistantOptions;
  #found: Plan | undefined;
  #search: AbortController | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(play: PuzzlePlay, options: AssistantOptions = {}) {
    this.#play = play;
    this.#options = options;
    play.turns.listen(() => this.dismiss());
    play.session.replaced.listen(() => {
      this.#found = undefined;
      this.dismiss();
    });
  }

  async hint(): Promise<void> {
    const plan = await this.#plan();
    if (plan) this.advice.value = { kind: 'hint', ...this.#outlook(plan) };
  }

  /** Says whether the puzzle can still be won, without saying how. */
  async assess(): Promise<void> {
    const plan = await this.#plan();
    if (plan) this.advice.value = { kind: 'winnable', ...this.#outlook(plan) };
  }

  async demo(): Promise<void> {
    const plan = await this.#plan();
    if (plan) this.#showDemo(plan, false);
  }

  setDemoPaused(isPaused: boolean): void {
    const plan = this.#knownPlan();
    if (plan) this.#showDemo(plan, isPaused);
  }

  stepDemo(isPaused = true): void {
    const plan = this.#knownPlan();
    if (!plan || !this.#play.move(plan.steps[this.#played().length])) return;
    if (isOnPlan(plan, this.#played())) this.#showDemo(plan, isPaused);
  }

  rewind(undos: number): void {
    for (let done = 0; done < undos; done++) this.#play.undo();
  }

  dismiss(): void {
    clearTimeout(this.#timer);
    this.#search?.abort();
    this.advice.value = undefined;
  }

  #showDemo(plan: Plan, isPaused: boolean): void {
    clearTimeout(this.#timer);
    this.advice.value = { kind: 'demo', isPaused, ...this.#outlook(plan) };
    if (isPaused) return;
    this.#timer = setTimeout(
      () => (document.hidden ? this.setDemoPaused(true) : this.stepDemo(false)),
      demoMilliseconds.value,
    );
  }

  #stepsOf(moves: readonly string[]): string[] {
    return moves.flatMap((move) => this.#options.stepsOf?.(move) ?? this.#play.rules.parseMoves(move));
  }

  #line(): string[] {
    return survivingLine(this.#play.history.peek().now);
  }

  #played(): string[] {
    return this.#stepsOf(this.#line());
  }

  #plans(): Plan[] {
    return [this.#found, this.#options.guide].filter((plan) => plan !== undefined);
  }

  #knownPlan(): Plan | undefined {
    const played = this.#played();
    return this.#plans().find((plan) => isOnPlan(plan, played));
  }

  #outlook({ steps, optimalFrom = Number.POSITIVE_INFINITY }: Plan): Outlook {
    const { rules } = this.#play;
    const played = this.#played();
    const moves = rules.parseMoves(rules.formatMoves(steps.slice(played.length)));
    const costs = moves.map((move, index) => rules.cost(move, moves[index - 1] ?? played.at(-1), rules.metrics[0]));
    const remaining = costs.reduce((sum, cost) => sum + cost, 0);
    return { move: moves[0], remaining, isOptimal: played.length >= optimalFrom };
  }

  /** A plan from here. Where there is none, the advice says why. */
  async #plan(): Promise<Plan | undefined> {
    if (this.#play.isWon.peek()) return undefined;
    this.dismiss();
    const search = new AbortController();
    this.#search = search;
    try {
      const plan = this.#knownPlan() ?? (await this.#searchFromHere(search.signal));
      if (plan) this.#play.markAssisted();
      return plan;
    } catch (error) {
      if (!search.signal.aborted) this.advice.value = { kind: 'failed', error };
      return undefined;
    }
  }

  async #searchFromHere(signal: AbortSignal): Promise<Plan | undefined> {
    const { milliseconds = 3000, algorithm } = this.#options;
    const { game, puzzle, rules, options } = this.#play.record.peek();
    const question = { game, setup: { puzzle, rules, options }, moves: this.#line(), milliseconds, algorithm };
    this.advice.value = { kind: 'thinking' };
    const answer = await solve(question, signal, (progress) => {
      if (!signal.aborted && this.advice.peek()?.kind === 'thinking')
        this.advice.value = { kind: 'thinking', progress };
    });
    signal.throwIfAborted();
    const played = this.#played();
    if ('moves' in answer) {
      const optimalFrom = answer.status === 'optimal' ? played.length : undefined;
      this.#found = { steps: [...played, ...this.#stepsOf(answer.moves)], optimalFrom };
      return this.#found;
    }
    if (answer.status === 'unsolvable') this.#play.markAssisted();
    const reason = answer.status === 'unsolvable' ? answer.reason : undefined;
    this.advice.value = { kind: answer.status, reason, rewind: this.#undosToPlan(played) };
    return undefined;
  }

  #undosToPlan(played: readonly string[]): number | undefined {
    if (this.#plans().length === 0) return undefined;
    const kept = Math.max(...this.#plans().map((plan) => sharedLength(played, plan.steps)));
    const line = this.#line();
    let undos = 0;
    for (let steps = played.length; steps > kept; undos++) steps -= this.#stepsOf(line.splice(-1)).length;
    return undos;
  }
}
