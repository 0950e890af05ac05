import { computed } from '@preact/signals';
import type { GameEvent, Options, PuzzleRules } from '../../core/game.ts';
import { applyEntry, type History } from '../../core/history.ts';
import { ASSIST, endTime, isMove, logHas, PAUSE, REDO, RESTART, UNDO } from '../../core/log.ts';
import { attempt, Problem } from '../../core/problem.ts';
import { type Deal, originAgain, type PlayRecord, withEntry } from '../../core/record.ts';
import { puzzleResult, replayPuzzle, type Summary, summaryOf } from '../../core/replay.ts';
import { Emitter } from '../platform/emitter.ts';
import type { Arrival } from './arrival.ts';
import { Clock } from './clock.ts';
import { onLeaving } from './leaving.ts';
import type { Replayer } from './replayer.ts';
import { Session } from './session.ts';
import type { PlaySource } from './source.ts';

/** Something that the player just did: a move, an undo, a redo or a restart. */
export interface Turn<State, Event> {
  readonly action: string;
  readonly before: State;
  readonly after: State;
  readonly events: readonly Event[];
}

/** As much of a play as a board needs, which a race provides too. */
export type Playable<State = unknown, Event extends GameEvent = GameEvent> = Pick<
  PuzzlePlay<State, Event>,
  'record' | 'state' | 'isWon' | 'turns' | 'move'
>;

export const puzzleReplayer = <State>(rules: PuzzleRules<State>): Replayer<History<State>> => ({
  rules,
  restore: (record) => replayPuzzle(rules, record),
  summarize: ({ record, view }) => summaryOf(record, puzzleResult(rules, view, endTime(record.logs[0]))),
  isOver: ({ now }) => rules.outcome(now.state) === 'won',
});

/** The controller of a turn-based play: intents go in, signals and one-time events come out. */
export class PuzzlePlay<State = unknown, Event extends GameEvent = GameEvent> {
  readonly rules: PuzzleRules<State, Event>;
  readonly session: Session<History<State>>;
  readonly clock = new Clock();
  readonly turns = new Emitter<Turn<State, Event>>();
  /** Fires at the winning move only, never on a reload. */
  readonly won = new Emitter<Summary>();

  readonly record = computed((): PlayRecord => this.session.now.value.record);
  readonly history = computed((): History<State> => this.session.now.value.view);
  readonly state = computed((): State => this.history.value.now.state);
  readonly isWon = computed((): boolean => this.rules.outcome(this.state.value) === 'won');
  readonly isAssisted = computed((): boolean => logHas(this.record.value.logs[0], ASSIST));
  readonly canRestart = computed((): boolean => this.history.value.now.move !== undefined);
  readonly canUndo = computed((): boolean => this.#hasStep(UNDO) || !!this.#boundary(UNDO));
  readonly canRedo = computed((): boolean => this.#hasStep(REDO) || !!this.#boundary(REDO));

  readonly #stopWatchingPage: () => void;

  static async open<State, Event extends GameEvent>(
    rules: PuzzleRules<State, Event>,
    source: PlaySource,
    arrival: Arrival,
  ): Promise<PuzzlePlay<State, Event>> {
    const session = await Session.open(puzzleReplayer(rules), source, arrival);
    return new PuzzlePlay(rules, session);
  }

  private constructor(rules: PuzzleRules<State, Event>, session: Session<History<State>>) {
    this.rules = rules;
    this.session = session;
    const setClock = (): void => {
      const { rankedStart } = session;
      if (rankedStart === undefined) this.clock.stopAt(endTime(this.record.peek().logs[0]));
      else this.clock.runFrom(rankedStart);
    };
    setClock();
    session.replaced.listen(setClock);
    this.#stopWatchingPage = onLeaving(() => this.pause());
  }

  /** The time on show: since the start, or since the restart that began this line. */
  elapsed(): number {
    return this.clock.read() - this.history.peek().now.since;
  }

  summary(): Summary {
    return puzzleReplayer(this.rules).summarize(this.session.now.value);
  }

  /** Returns whether the move was legal. */
  move(move: string): boolean {
    return isMove(move) && this.#take(move);
  }

  /** A held key or button stops at a restart or a new game, which take a press of their own. */
  undo(held = false): void {
    if (held && !this.canRestart.peek()) return;
    if (this.#hasStep(UNDO)) this.#take(UNDO);
    else if (this.#boundary(UNDO) && !held) void this.#leaveFor(() => this.session.stepTo('earlier'));
  }

  redo(held = false): void {
    if (held && this.history.peek().undone?.moment.move === undefined) return;
    if (this.#hasStep(REDO)) this.#take(REDO);
    else if (this.#boundary(REDO)) void this.#leaveFor(() => this.session.stepTo('later'));
  }

  /** Back to the first position. A won play is closed, as is the start of a series, so either takes a new one. */
  restart(): void {
    if (this.isWon.peek() || this.session.source.series?.isFirst(this.record.peek()) === false) void this.tryAgain();
    else if (this.canRestart.peek()) this.#take(RESTART);
  }

  /** A new play of the same puzzle, with a clean record. */
  async tryAgain(): Promise<void> {
    const record = this.record.peek();
    const { puzzle, options, origin } = record;
    const { series } = this.session.source;
    return this.newGame(series ? await series.again(record) : { puzzle, options, origin: originAgain(origin) });
  }

  /** A new play of `deal`, or of the next one from the source. */
  newGame(deal?: Deal): Promise<void> {
    return this.#leaveFor(() => this.session.begin(deal));
  }

  markAssisted(): void {
    if (!this.isAssisted.peek()) this.#log(ASSIST);
  }

  /** Adds options that the rules ignore, and that were not known at the deal. They are stored with the latest move. */
  label(options: Options): void {
    const { record, view } = this.session.now.peek();
    this.session.advance({ record: { ...record, options: { ...record.options, ...options } }, view });
  }

  /** Stops the clock until the next move. */
  pause(): void {
    if (this.clock.isRunning.peek()) this.#log(PAUSE);
  }

  close(): void {
    this.pause();
    this.#stopWatchingPage();
    this.session.close();
  }

  #hasStep(action: typeof UNDO | typeof REDO): boolean {
    const { now, undone } = this.history.value;
    return !this.isWon.value && (action === UNDO ? now.before : undone) !== undefined;
  }

  /** The play on the far side of a new game, if undo or redo has come as far as that. */
  #boundary(action: typeof UNDO | typeof REDO): string | undefined {
    const { earlier, later } = this.session.neighbours.value;
    if (action === REDO) return later;
    return this.isWon.value ? undefined : earlier;
  }

  #leaveFor(next: () => Promise<void>): Promise<void> {
    this.pause();
    return next();
  }

  #take(action: string): boolean {
    const before = this.state.peek();
    const events = this.#log(action);
    if (!events) return false;
    this.turns.emit({ action, before, after: this.state.peek(), events });
    if (this.isWon.peek()) this.won.emit(this.summary());
    return true;
  }

  #log(action: string): readonly Event[] | undefined {
    const { record, view } = this.session.now.peek();
    const time = this.clock.read();
    const step = attempt(() => applyEntry(this.rules, view, [time, action]));
    if (step instanceof Problem) return undefined;
    const isWin = this.rules.outcome(step.history.now.state) === 'won';
    const restartStops = action === RESTART && this.session.rankedStart === undefined;
    if (isWin || action === PAUSE || restartStops) this.clock.stopAt(time);
    else if (action !== ASSIST) this.clock.start();
    this.session.advance({ record: withEntry(record, [time, action]), view: step.history });
    return step.events;
  }
}
