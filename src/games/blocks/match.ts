import type { Setup, Step } from '../../core/game.ts';
import { type LogEntry, PAUSE } from '../../core/log.ts';
import { Random } from '../../core/random.ts';
import type { PlayRecord } from '../../core/record.ts';
import { applyTimedEntry, replayTimed } from '../../core/replay.ts';
import { nextDeadline } from './clock.ts';
import { garbageMove } from './garbage.ts';
import { blocks } from './rules.ts';
import { type BlocksEvent, type BlocksState, rulesOf } from './state.ts';

/** The boards of one game, on one clock. A solo mode is a match of one. */
export interface Match {
  readonly states: readonly BlocksState[];
  /** Decides where garbage is open. A server keeps its own, so that players cannot see it coming. */
  readonly garbageSeed: string;
}

export interface MatchStep {
  readonly match: Match;
  /** Everything to append to the players' logs, in order: the move itself, garbage, a win, the final pause. */
  readonly entries: readonly { readonly player: number; readonly entry: LogEntry }[];
  readonly events: readonly { readonly player: number; readonly event: BlocksEvent }[];
}

/** A null winner is a draw, or a solo game that was lost. */
export interface MatchResult {
  readonly winner: number | null;
}

export function startMatch(setup: Setup, garbageSeed = setup.puzzle): Match {
  const state = blocks.start(setup);
  return { states: Array.from({ length: rulesOf(state).players }, () => state), garbageSeed };
}

/** The match as its record leaves it. */
export function resumeMatch(record: PlayRecord, garbageSeed = record.puzzle): Match {
  const states = record.logs.map((_, player) => replayTimed(blocks, record, player));
  const time = matchTime({ states, garbageSeed });
  return { states: states.map((state) => blocks.advance(state, time).state), garbageSeed };
}

export const matchTime = ({ states }: Match): number => Math.max(...states.map((state) => state.time));

/** The earliest time at which `advanceMatch` has anything to do. Allocates nothing. */
export function matchDeadline({ states }: Match): number {
  let deadline = Infinity;
  for (let player = 0; player < states.length; player++) deadline = Math.min(deadline, nextDeadline(states[player]));
  return deadline;
}

/** Null while anyone still plays. Versus goes to the survivor, and a duel to the higher score unless one resigned. */
export function matchResult({ states }: Match): MatchResult | null {
  if (states.some((state) => !state.ending)) return null;
  const merit = (state: BlocksState): number => {
    if (state.options.mode !== 'duel') return blocks.outcome(state) === 'won' ? 1 : 0;
    return state.ending === 'resigned' ? -1 : state.totals.score;
  };
  const [first, second = 0] = states.map(merit);
  return { winner: first === second ? null : Number(second > first) };
}

/** Gathers one step of a match. */
class Referee {
  readonly #states: BlocksState[];
  readonly #garbageSeed: string;
  readonly #entries: MatchStep['entries'][number][] = [];
  readonly #events: MatchStep['events'][number][] = [];
  #attacks: { readonly from: number; readonly rows: number }[] = [];

  constructor({ states, garbageSeed }: Match) {
    this.#states = [...states];
    this.#garbageSeed = garbageSeed;
  }

  get step(): MatchStep {
    const match = { states: this.#states, garbageSeed: this.#garbageSeed };
    return { match, entries: this.#entries, events: this.#events };
  }

  /** Stops at every deadline of either board, so garbage is stamped alike at any frame rate. */
  advance(time: number): void {
    let now: number;
    do {
      now = Math.min(matchDeadline(this.step.match), time);
      for (const [player, state] of this.#states.entries()) this.#accept(player, blocks.advance(state, now));
      this.settle();
    } while (now < time);
  }

  /** A move that comes after its player's end is dropped: the player could not yet know. */
  play(player: number, action: string): void {
    const state = this.#states[player];
    if (state.ending) return;
    const entry: LogEntry = [state.time, action];
    const step = applyTimedEntry(blocks, state, entry);
    this.#entries.push({ player, entry });
    this.#accept(player, step);
  }

  /** Delivers attacks, and ends a versus that has one player left. */
  settle(): void {
    const attacks = this.#attacks;
    this.#attacks = [];
    if (this.#states.length < 2 || this.#states[0].options.mode !== 'versus') return;
    for (const { from, rows } of attacks) {
      const { totals, options } = this.#states[from];
      const gap = Random.fromSeed(`${this.#garbageSeed}/garbage/${from}/${totals.pieces}`).below(options.width);
      this.play(1 - from, garbageMove(rows, gap));
    }
    const out = this.#states.findIndex((state) => state.ending);
    if (out >= 0) this.play(1 - out, 'win');
  }

  #accept(player: number, { state, events }: Step<BlocksState, BlocksEvent>): void {
    this.#states[player] = state;
    for (const event of events) {
      this.#events.push({ player, event });
      if (event.type === 'attacked' && event.sent > 0) this.#attacks.push({ from: player, rows: event.sent });
      if (event.type === 'ended') this.#entries.push({ player, entry: [state.time, PAUSE] });
    }
  }
}

export function advanceMatch(match: Match, time: number): MatchStep {
  const referee = new Referee(match);
  referee.advance(time);
  return referee.step;
}

/** Runs the clock up to the entry and plays it. One stamped before the match's clock is played, and logged, now. */
export function playInMatch(match: Match, player: number, [time, action]: LogEntry): MatchStep {
  const referee = new Referee(match);
  referee.advance(time);
  referee.play(player, action);
  referee.settle();
  return referee.step;
}
