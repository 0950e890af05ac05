import type { Step } from '../../core/game.ts';
import { type LogEntry, PAUSE } from '../../core/log.ts';
import { excerpt } from '../../core/problem.ts';
import { problems } from '../../core/problems.ts';
import { Random } from '../../core/random.ts';
import { garbageMove } from '../../games/blocks/garbage.ts';
import { blocks } from '../../games/blocks/rules.ts';
import type { BlocksEvent, BlocksState } from '../../games/blocks/state.ts';
import type { SeatStatus } from '../../protocol/room-notices.ts';
import { type Lane, PENALTIES, Round, type RoundPlan } from './round.ts';

/** Keys, and handling at the very start. Garbage and wins are for the server to enter. */
const isPlayers = ([time, action]: LogEntry, heard: number): boolean =>
  /^[+-]/.test(action) || (time === 0 && heard === 0 && action.startsWith('handling:'));

/**
 * Two boards of Falling Blocks. What one does to the other is entered when the other's clock reaches that moment, or
 * at once if it has passed it, so a client gains nothing by holding its inputs back.
 */
export class BlocksRound extends Round<BlocksState> {
  /** For each seat, what waits for its clock. */
  readonly #due: LogEntry[][] = [[], []];
  /** Secret, so that nobody can know where the next garbage is open. */
  readonly #gaps: Random;
  readonly #isVersus: boolean;

  constructor(plan: RoundPlan, garbageSeed: string) {
    super(plan, blocks.start);
    this.#gaps = Random.fromSeed(garbageSeed);
    this.#isVersus = plan.options.mode === 'versus';
  }

  progress(): undefined {}

  protected play(seat: number, entry: LogEntry): void {
    if (!isPlayers(entry, this.lanes[seat].heard)) throw problems.impossibleEntry({ action: excerpt(entry[1]) });
    this.wait(seat, entry[0]);
    this.#enter(seat, entry[1]);
  }

  protected wait(seat: number, time: number): void {
    const due = this.#due[seat];
    while (due.length > 0 && due[0][0] <= time) {
      const [[at, action]] = due.splice(0, 1);
      this.#advance(seat, at);
      this.#enter(seat, action);
    }
    this.#advance(seat, time);
  }

  protected retire(seats: readonly number[], status: SeatStatus): void {
    for (const seat of seats) {
      // A player who drops out just as the rival tops out has still outlasted them.
      const win = this.#due[seat].find(([, action]) => action === 'win');
      if (win) this.wait(seat, win[0]);
      if (this.lanes[seat].status !== 'playing') continue;
      if (status === 'stopped') this.#close(seat, status);
      else this.#enter(seat, 'resign', status);
    }
    if (!this.lanes.some((lane) => lane.status in PENALTIES)) return;
    for (const seat of this.playing()) {
      if (this.#isVersus) this.#enter(seat, 'win');
      else this.#close(seat, 'finished');
    }
  }

  /** Of two who both topped out before hearing of the other, the later one wins. */
  protected meritOf({ status, view }: Lane<BlocksState>): number {
    if (!this.#isVersus) return PENALTIES[status] ?? view.totals.score;
    return PENALTIES[status] ?? (status === 'out' ? view.time : Infinity);
  }

  protected figureOf({ view }: Lane<BlocksState>): number {
    return this.#isVersus ? view.totals.attack : view.totals.score;
  }

  #advance(seat: number, time: number): void {
    const { view, status } = this.lanes[seat];
    if (status === 'playing') this.#accept(seat, blocks.advance(view, time));
  }

  #enter(seat: number, action: string, statusIfLost?: SeatStatus): void {
    const { view, status, log } = this.lanes[seat];
    if (status !== 'playing') return;
    const step = blocks.apply(view, action);
    log.push([view.time, action]);
    this.#accept(seat, step, statusIfLost);
  }

  #accept(seat: number, { state, events }: Step<BlocksState, BlocksEvent>, statusIfLost: SeatStatus = 'out'): void {
    Object.assign(this.lanes[seat], { view: state, clock: state.time });
    if (state.ending) this.#close(seat, blocks.outcome(state) === 'won' ? 'finished' : statusIfLost);
    if (!this.#isVersus) return;
    for (const event of events) {
      if (event.type !== 'attacked' || event.sent === 0) continue;
      this.#send(1 - seat, [state.time, garbageMove(event.sent, this.#gaps.below(state.options.width))]);
    }
    if (this.lanes[seat].status === 'out') this.#send(1 - seat, [state.time, 'win']);
  }

  #send(seat: number, entry: LogEntry): void {
    this.#due[seat].push(entry);
    this.wait(seat, this.lanes[seat].clock);
  }

  #close(seat: number, status: SeatStatus): void {
    const lane = this.lanes[seat];
    lane.log.push([lane.clock, PAUSE]);
    Object.assign(lane, { status, endedAt: lane.clock });
  }
}
