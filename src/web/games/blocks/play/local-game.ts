import { signal } from '@preact/signals';
import { ASSIST } from '../../../../core/log.ts';
import type { Choice } from '../../../../games/blocks/bot/choose.ts';
import type { Match } from '../../../../games/blocks/match.ts';
import type { BlocksOptions } from '../../../../games/blocks/options.ts';
import { type BlocksState, isLive, type LiveState } from '../../../../games/blocks/state.ts';
import { canRedo, canUndo, isUntouched } from '../../../../games/blocks/undo.ts';
import type { Arrival } from '../../../play/arrival.ts';
import { Session } from '../../../play/session.ts';
import type { PlaySource } from '../../../play/source.ts';
import { toastError } from '../../../ui/toast.ts';
import { trainerSize } from '../clear/trainer.ts';
import type { Command } from '../input/bindings.ts';
import type { Steered } from '../input/controls.ts';
import { blocksSettings } from '../settings/settings.ts';
import { askForEntries, askForHint } from './bot.ts';
import { MatchPlay } from './match-play.ts';
import { replayer } from './replayer.ts';

const COUNTDOWN_BEATS = 3;
const BEAT = 450;
/** A retry is for those in a hurry. */
const RETRY_BEAT = 200;

/** A game on this device: what each button and key does to its match and its session. */
export class LocalGame implements Steered {
  readonly session: Session<Match>;
  readonly play: MatchPlay;
  /** Practice: where the bot would put the piece in play. */
  readonly hint = signal<Choice | undefined>(undefined);
  /** Practice: whether the chance of a perfect clear is shown. */
  readonly asksForClear = signal(false);
  /** Whether a way to a perfect clear is outlined. Where one is the aim, that is the hint. */
  readonly showsWay = signal(false);
  /** Practice: the position that is being analysed, in place of the game. */
  readonly analysed = signal<LiveState | undefined>(undefined);
  /** Whether the countdown is that of a restart for a finesse fault. */
  readonly hasFaulted = signal(false);
  /** The play that was last marked as assisted for showing the chance. */
  #askedIn?: string;

  static async open(source: PlaySource, arrival: Arrival): Promise<LocalGame> {
    const game = new LocalGame(await Session.open(replayer, source, arrival));
    if (!game.session.wasDealt) await game.applySettings();
    if (game.session.rankedStart !== undefined) game.start();
    return game;
  }

  private constructor(session: Session<Match>) {
    this.session = session;
    this.play = new MatchPlay(session, askForEntries);
    const dropHint = (): void => {
      this.hint.value = undefined;
    };
    session.replaced.listen(dropHint);
    session.replaced.listen(() => {
      this.showsWay.value &&= this.asksForClear.peek();
    });
    this.play.events[0].listen(({ type }) => {
      if (type !== 'locked') return;
      // The chance stays on through a restart, and so helps with the new game too. The trainer's hint is for one piece.
      if (!this.asksForClear.peek()) this.showsWay.value = false;
      else if (this.#askedIn !== this.play.record.id) queueMicrotask(() => this.#markAsked());
    });
    this.play.events[0].listen(({ type }) => {
      const isAsHinted = type === 'held' && this.hint.peek()?.hold;
      if (['locked', 'held', 'undone', 'redone'].includes(type) && !isAsHinted) dropHint();
    });
    this.play.events[0].listen((event) => {
      // The game that has just ended is saved first.
      if (event.type === 'ended' && event.ending === 'fault') queueMicrotask(() => void this.#restartAfterFault());
    });
    this.play.botFailed.listen((error) => {
      this.pause();
      toastError(error);
    });
  }

  get options(): BlocksOptions {
    return this.play.options;
  }

  /** How many people play, as against bots. */
  get people(): number {
    return this.play.options.bot > 0 ? 1 : this.play.match.peek().states.length;
  }

  /** Whether the player chose the game, and may choose another variant: no daily, link or server dealt it. */
  get isOwnDeal(): boolean {
    return this.play.record.origin.kind === 'dealt' && !this.session.source.ranking;
  }

  /** Where nothing falls there is nothing to get ready for, so the first key starts the game. */
  get isUntimed(): boolean {
    return this.play.options.level === 0;
  }

  /** Whether the boards take input. Reading it subscribes to the phase. */
  get isLive(): boolean {
    const phase = this.play.phase.value;
    return phase === 'playing' || phase === 'counting' || (phase === 'ready' && this.isUntimed);
  }

  get #state(): BlocksState {
    return this.play.match.peek().states[0];
  }

  move(player: number, move: string, at: number): void {
    if (this.isUntimed && this.isLive && !move.startsWith('-')) this.play.start(at);
    this.play.move(player, move, at);
  }

  command(command: Command): void {
    if (command === 'pause') {
      if (this.isLive) this.#interrupt();
      else this.start();
    } else if (command === 'retry') {
      // One player's slip must not end a game for two.
      if (this.people === 1 || !this.isLive) void this.retry();
    } else if (command === 'hint') void this.#showHint();
    else if ((command === 'undo' ? canUndo : canRedo)(this.#state)) this.#moveNow(command);
    else if (command === 'undo' && isUntouched(this.#state)) void this.stepTo('earlier');
  }

  start(beat = BEAT): void {
    this.hasFaulted.value = false;
    const { rankedStart } = this.session;
    if (rankedStart !== undefined) {
      // The server has fixed the moment, so the countdown fits itself to that.
      const fitted = Math.max((rankedStart - performance.now()) / COUNTDOWN_BEATS, 1);
      this.play.start(rankedStart - COUNTDOWN_BEATS * fitted, COUNTDOWN_BEATS, fitted);
      return;
    }
    const hasCountdown = blocksSettings.countdown.value && !this.isUntimed;
    this.play.start(performance.now(), hasCountdown ? COUNTDOWN_BEATS : 0, beat);
  }

  pause(): void {
    this.play.pause(performance.now());
  }

  async retry(): Promise<void> {
    this.pause();
    if (this.play.phase.peek() !== 'ready') await this.session.begin();
    if (!this.isUntimed) this.start(RETRY_BEAT);
  }

  /** Goes to the game before a restart, or after it, passing over any that never began. */
  async stepTo(neighbour: 'earlier' | 'later'): Promise<void> {
    if (this.session.neighbours.peek()[neighbour] === undefined) return;
    this.pause();
    const { id } = this.play.record;
    await this.session.stepTo(neighbour);
    if (this.play.record.id !== id && this.play.phase.peek() === 'ready') await this.stepTo(neighbour);
  }

  /** Like a hint, it marks the play as assisted. */
  analyse(): void {
    const state = this.#state;
    if (!isLive(state)) return;
    this.#moveNow(ASSIST);
    this.pause();
    this.analysed.value = state;
  }

  askForClear(isWanted: boolean): void {
    if (isWanted) this.#markAsked();
    this.asksForClear.value = this.showsWay.value = isWanted;
  }

  resign(): void {
    this.#moveNow('resign');
  }

  /** A record's options are fixed, so a game that has not begun is dealt again if the settings have changed. */
  async applySettings(): Promise<void> {
    if (this.play.phase.peek() !== 'ready' || this.session.source.ranking) return;
    const deal = await this.session.source.deal();
    const { options } = this.play.record;
    const differs = Object.keys({ ...options, ...deal.options }).some((name) => options[name] !== deal.options?.[name]);
    if (differs && this.play.phase.peek() === 'ready') await this.session.begin(deal);
  }

  close(): void {
    this.pause();
    this.session.close();
  }

  #markAsked(): void {
    this.#askedIn = this.play.record.id;
    this.#moveNow(ASSIST);
  }

  /** It always counts down, or keys meant for the last game would spoil the next. */
  async #restartAfterFault(): Promise<void> {
    await this.session.begin();
    this.hasFaulted.value = true;
    this.play.start(performance.now(), COUNTDOWN_BEATS, RETRY_BEAT);
  }

  /** Pauses even a game that waits for its first key, since the pause is the way to its menu. */
  #interrupt(): void {
    this.play.start(performance.now());
    this.pause();
  }

  /** Plays a move that is not a key, even in a pause. */
  #moveNow(move: string): void {
    const now = performance.now();
    const wasPlaying = this.play.phase.peek() === 'playing';
    this.play.start(now);
    this.play.move(0, move, now);
    if (!wasPlaying && !this.isUntimed) this.play.pause(now);
  }

  async #showHint(): Promise<void> {
    const asked = this.#state;
    if (asked.options.mode !== 'practice' || !asked.piece) return;
    this.#moveNow(ASSIST);
    if (this.asksForClear.peek() || trainerSize(this.session.source)) {
      this.showsWay.value = !this.showsWay.peek();
      return;
    }
    try {
      const choice = await askForHint(asked);
      const { field, queue, hold } = this.#state;
      if (choice && field === asked.field && queue === asked.queue && hold === asked.hold) this.hint.value = choice;
    } catch (error) {
      toastError(error);
    }
  }
}
