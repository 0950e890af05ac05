import type { Options } from '../../../../core/game.ts';
import type { ProblemData } from '../../../../core/problem.ts';
import type { PlayRecord } from '../../../../core/record.ts';
import type { Notice, RoomView } from '../../../../protocol/room-notices.ts';
import type { Request, RequestOf } from '../../../../protocol/room-requests.ts';
import type { RoomSettings, Rulebook } from '../../../../protocol/room-settings.ts';
import { Emitter } from '../../../platform/emitter.ts';
import { LiveRound } from './live-round.ts';

const SYNC_EVERY = 1000;
/** When something is known to be missing. */
const EARLY_SYNC_AFTER = 250;
const BATCH_EVERY = 40;
/** With no moves to send, a batch still carries the clock. */
const CLOCK_EVERY = { timed: 200, puzzle: 1000 };

const ROOM_IS_GONE = ['room.lost', 'room.missing'];

/** What a client is connected by. Whatever is sent may be lost. */
export interface Wire {
  /** Milliseconds on a steady clock. */
  now(): number;
  send(request: Request): void;
}

/** One member's side of a room. It has no timer or socket, so the page and the tests run the same code. */
export class RoomClient {
  readonly changed = new Emitter<void>();
  readonly refused = new Emitter<ProblemData>();
  /** Fires whenever a round that the member moved in has a new record, which extends any earlier one. */
  readonly recorded = new Emitter<PlayRecord>();
  room: RoomView | undefined;
  member = 0;
  rounds: readonly LiveRound[] = [];
  closedBy: ProblemData | undefined;
  /** The player's own settings in a timed game. They count from the first tick of a round. */
  handling: Options = {};

  readonly #rulebook: Rulebook;
  readonly #wire: Wire;
  readonly #join: RequestOf<'join'>;
  #isJoined = false;
  /** The room's clock less the wire's. */
  #offset: number | undefined;
  /** When the oldest question that is still unanswered was asked. */
  #askedAt: number | undefined;
  #syncedAt = -Infinity;
  #isBehind = false;
  #batch = { at: -Infinity, made: 0 };
  /** What the host last asked for. Nobody else changes the settings, so it stands unless it was refused or lost. */
  #askedSettings: RoomSettings | undefined;

  constructor(rulebook: Rulebook, wire: Wire, entry: Omit<RequestOf<'join'>, 'type'>) {
    this.#rulebook = rulebook;
    this.#wire = wire;
    this.#join = { type: 'join', ...entry };
  }

  get code(): string {
    return this.#join.code;
  }

  get round(): LiveRound | undefined {
    return this.rounds.at(-1);
  }

  /** Whether to leave now would lose a match that is still open for the member. */
  get hasStake(): boolean {
    const { room, round, member } = this;
    const match = room?.match;
    if (match?.state !== 'playing' || !match.players.some((player) => player.member === member)) return false;
    if (!round) return true;
    const status = round.view.seats[round.seat]?.status ?? 'forfeited';
    return status === 'playing' || (status !== 'forfeited' && match.firstTo > 1);
  }

  /** For how long the room has not answered. */
  get silence(): number {
    return this.#askedAt === undefined ? 0 : this.#wire.now() - this.#askedAt;
  }

  /** The latest round's time at a moment of the wire's clock: negative in the countdown, and until it is known. */
  timeAt(at = this.#wire.now()): number {
    const { round } = this;
    return round && this.#offset !== undefined ? Math.floor(at + this.#offset) - round.view.startsAt : -Infinity;
  }

  /** To be called whenever a connection has been made. */
  connected(): void {
    this.#isJoined = false;
    this.#syncedAt = -Infinity;
    this.keepUp();
  }

  send(request: Request): void {
    if (this.#isJoined) this.#wire.send(request);
  }

  /** Gives up the member's place. */
  leave(): void {
    const { round } = this;
    // A last move that has not gone yet may be the one that wins.
    if (round?.own?.made && round.isPlaying) this.send({ type: 'inputs', round: round.view.id, ...round.own.batch() });
    this.send({ type: 'leave' });
    this.#abandon(true);
  }

  /** Records the rounds as far as they have come. To be called when the page may be about to go. */
  recordSoFar(): void {
    for (const round of this.rounds) this.#record(round.recordSoFar());
  }

  /** Changes some of the settings, on top of any change that the room has yet to show. */
  configure(change: Partial<RoomSettings>): void {
    const settings = this.#askedSettings ?? this.room?.settings;
    if (!settings) return;
    const isSameGame = (change.game ?? settings.game) === settings.game;
    const houseRules = { ...(isSameGame && settings.houseRules), ...change.houseRules };
    this.#askedSettings = { ...settings, ...change, houseRules };
    this.send({ type: 'configure', settings: this.#askedSettings });
  }

  /** Joins or synchronises when that is due. To be called several times a second. */
  keepUp(): void {
    const at = Math.floor(this.#wire.now());
    const isUrgent = this.#isBehind || this.rounds.some((round) => round.lacksLogs);
    if (this.closedBy || at - this.#syncedAt < (isUrgent ? EARLY_SYNC_AFTER : SYNC_EVERY)) return;
    this.#syncedAt = at;
    this.#askedAt ??= at;
    this.#isBehind = false;
    const rounds = this.rounds.map(({ view, lanes }) => ({ id: view.id, have: lanes.map(({ log }) => log.length) }));
    this.#wire.send(this.#isJoined ? { type: 'sync', at, revision: this.room?.revision ?? 0, rounds } : this.#join);
  }

  /** Runs the player's game up to `at`, and sends what is due. A player whose client stops calling this forfeits. */
  tick(at = this.#wire.now()): void {
    const { round } = this;
    round?.open(this.handling);
    const made = round?.own?.made;
    if (!round?.own || made === undefined || !round.isPlaying || this.timeAt(at) < 0) return;
    round.own.advance(this.timeAt(at));
    const wait = made === this.#batch.made ? CLOCK_EVERY[round.rules.kind] : BATCH_EVERY;
    if (at - this.#batch.at < wait) return;
    this.#batch = { at, made };
    this.send({ type: 'inputs', round: round.view.id, ...round.own.batch() });
  }

  /** Plays a move that was made at `at`. Returns whether it was legal. */
  play(action: string, at = this.#wire.now()): boolean {
    const { round } = this;
    round?.open(this.handling);
    if (!round?.own || !round.isPlaying || this.timeAt(at) < 0) return false;
    round.own.advance(this.timeAt(at));
    return round.own.play(action);
  }

  receive(notice: Notice): void {
    if (this.closedBy) return;
    this.#askedAt = undefined;
    const round = 'round' in notice ? this.rounds.find(({ view }) => view.id === notice.round) : undefined;
    switch (notice.type) {
      case 'joined':
        if (notice.room.code !== this.code) return;
        if (notice.member !== this.member) {
          this.#abandon(true);
          this.rounds = [];
        }
        this.member = notice.member;
        this.#isJoined = true;
        this.#askedSettings = undefined;
        this.#syncedAt = -Infinity;
        this.#show(notice.room);
        this.keepUp();
        break;
      case 'room':
        if (this.#isJoined && notice.room.code === this.code) this.#show(notice.room);
        break;
      case 'moves':
        if (!round?.lanes[notice.seat].receive(notice)) this.#isBehind = true;
        this.#record(round?.settle());
        break;
      case 'progress':
        if (round) round.progress = notice.seats;
        round?.progressed.emit();
        break;
      case 'clock':
        this.#setClock(notice.at, notice.now);
        break;
      case 'refused':
        this.#askedSettings = undefined;
        this.refused.emit(notice.problem);
        break;
      case 'closed':
        this.#close(notice.problem);
    }
  }

  #close(problem: ProblemData): void {
    this.#isJoined = false;
    // Someone who was away for long, but whose page is still open, simply comes in again.
    if (problem.code === 'room.absent') return;
    this.closedBy = problem;
    if (problem.code === 'room.removed') this.#abandon(true);
    else if (ROOM_IS_GONE.includes(problem.code)) this.#abandon(false);
    else this.recordSoFar();
    this.changed.emit();
  }

  /**
   * The room read `now` at some moment between the question and its answer. Keeping the offset as low as all answers
   * allow means that this clock is never ahead of the server's.
   */
  #setClock(askedAt: number, now: number): void {
    const least = now - this.#wire.now();
    this.#offset = Math.min(Math.max(this.#offset ?? least, least), now - askedAt);
  }

  #show(room: RoomView): void {
    if (room.revision < (this.room?.revision ?? 0)) return;
    const views = room.match?.rounds ?? [];
    const passed = this.rounds.filter((round) => !views.some(({ id }) => id === round.view.id));
    for (const round of passed) this.#record(round.recordSoFar());
    this.room = room;
    this.rounds = views.map((view) => {
      const known = this.rounds.find((round) => round.view.id === view.id);
      return known ? Object.assign(known, { view }) : new LiveRound(this.#rulebook[view.game], view, this.member);
    });
    for (const round of this.rounds) this.#record(round.settle());
    this.changed.emit();
  }

  #abandon(isForfeit: boolean): void {
    for (const round of this.rounds) this.#record(round.abandon(isForfeit));
  }

  #record(record: PlayRecord | undefined): void {
    if (!record) return;
    this.recorded.emit(record);
    this.changed.emit();
  }
}
