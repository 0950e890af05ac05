import { signal } from '@preact/signals';
import { ASSIST } from '../../../../core/log.ts';
import type { Choice } from '../../../../games/blocks/bot/choose.ts';
import type { Match } from '../../../../games/blocks/match.ts';
import type { BlocksState } from '../../../../games/blocks/state.ts';
import { canRedo, canUndo } from '../../../../games/blocks/undo.ts';
import { errorText } from '../../../i18n/common.ts';
import { Session } from '../../../play/session.ts';
import type { PlaySource } from '../../../play/source.ts';
import { loadPlay } from '../../../storage/records.ts';
import { toast } from '../../../ui/toast.ts';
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

  /** `isChosen`: the player picked it, and so wants to play. Who reloads wants to see what was there. */
  static async open(source: PlaySource, isChosen: boolean): Promise<LocalGame> {
    const game = new LocalGame(await Session.open(replayer, source));
    if (source.resume !== undefined) {
      const named = isChosen && (await loadPlay(source.resume, (record) => record));
      if (named && named.id !== game.play.record.id) game.session.adopt(named);
    } else if (isChosen && game.play.phase.peek() === 'over') await game.session.begin();
    else await game.applySettings();
    return game;
  }

  private constructor(session: Session<Match>) {
    this.session = session;
    this.play = new MatchPlay(session, askForEntries);
    const dropHint = (): void => {
      this.hint.value = undefined;
    };
    session.replaced.listen(dropHint);
    this.play.events[0].listen(({ type }) => {
      const isAsHinted = type === 'held' && this.hint.peek()?.hold;
      if (['locked', 'held', 'undone', 'redone'].includes(type) && !isAsHinted) dropHint();
    });
    this.play.botFailed.listen((error) => {
      this.pause();
      toast(errorText(error));
    });
  }

  /** How many people play, as against bots. */
  get people(): number {
    return this.play.options.bot > 0 ? 1 : this.play.match.peek().states.length;
  }

  /** Where nothing falls there is nothing to get ready for, so any key carries on. */
  get isUntimed(): boolean {
    return this.play.options.level === 0;
  }

  get #state(): BlocksState {
    return this.play.match.peek().states[0];
  }

  move(player: number, move: string, at: number): void {
    if (this.isUntimed && !move.startsWith('-')) this.play.start(at);
    this.play.move(player, move, at);
  }

  command(command: Command): void {
    const phase = this.play.phase.peek();
    const isRunning = phase === 'playing' || phase === 'counting';
    if (command === 'pause') {
      if (isRunning) this.pause();
      else if (phase === 'over') void this.retry();
      else this.start();
    } else if (command === 'retry') {
      // One player's slip must not end a game for two.
      if (this.people === 1 || !isRunning) void this.retry();
    } else if (command === 'hint') void this.#showHint();
    else if ((command === 'undo' ? canUndo : canRedo)(this.#state)) this.#moveNow(command);
  }

  start(beat = BEAT): void {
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

  resign(): void {
    this.#moveNow('resign');
  }

  /** A record's options are fixed, so a game that has not begun is dealt again if the settings have changed. */
  async applySettings(): Promise<void> {
    if (this.play.phase.peek() !== 'ready') return;
    const deal = await this.session.source.deal();
    const { options } = this.play.record;
    const differs = Object.entries(deal.options ?? {}).some(([name, value]) => options[name] !== value);
    if (differs && this.play.phase.peek() === 'ready') await this.session.begin(deal);
  }

  close(): void {
    this.pause();
    this.session.close();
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
    try {
      const choice = await askForHint(asked);
      const { field, queue, hold } = this.#state;
      if (choice && field === asked.field && queue === asked.queue && hold === asked.hold) this.hint.value = choice;
    } catch (error) {
      toast(errorText(error));
    }
  }
}
