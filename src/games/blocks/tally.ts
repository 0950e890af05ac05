import type { Step } from '../../core/game.ts';
import type { PlayRecord } from '../../core/record.ts';
import { applyTimedEntry, firstState } from '../../core/replay.ts';
import { nextDeadline } from './clock.ts';
import { linesDone } from './lock.ts';
import { blocks } from './rules.ts';
import type { BlocksEvent, BlocksState, Cleared } from './state.ts';

/** Where a game stood as a piece locked. */
export interface Mark {
  readonly time: number;
  /** Towards the goal. */
  readonly lines: number;
  readonly score: number;
}

/** How one player played a game, beyond its totals. */
export interface Tally {
  /** Every press, drops and holds among them. */
  readonly keys: number;
  /** The pieces that had no finesse fault. */
  readonly cleanPieces: number;
  readonly clears: readonly Cleared[];
  /** One for each piece. */
  readonly marks: readonly Mark[];
}

const markOf = (state: BlocksState): Mark => ({
  time: state.time,
  lines: linesDone(state),
  score: state.totals.score,
});

/** Replays a log, stopping wherever a piece might lock by itself. It knows nothing of undo. */
export function tallyOf(record: PlayRecord, player = 0): Tally {
  const tally = { keys: 0, cleanPieces: 0, clears: [] as Cleared[], marks: [] as Mark[] };
  let state = firstState(blocks, record);
  function accept(step: Step<BlocksState, BlocksEvent>): void {
    state = step.state;
    for (const event of step.events) {
      if (event.type === 'cleared') tally.clears.push(event);
      if (event.type !== 'locked') continue;
      tally.marks.push(markOf(state));
      if (event.faults === 0) tally.cleanPieces++;
    }
  }
  for (const entry of record.logs[player]) {
    while (nextDeadline(state) <= entry[0]) accept(blocks.advance(state, nextDeadline(state)));
    accept(applyTimedEntry(blocks, state, entry));
    if (entry[1].startsWith('+')) tally.keys++;
  }
  return tally;
}

/** The first moment at which at least `lines` were done. */
export const markAtLines = ({ marks }: Tally, lines: number): Mark | undefined =>
  marks.find((mark) => mark.lines >= lines);

export const scoreAt = ({ marks }: Tally, time: number): number =>
  marks.findLast((mark) => mark.time <= time)?.score ?? 0;

const SPLIT_LENGTHS = [5, 10, 25, 50, 100, 250, 500, 1000, 2500];
const MOST_SPLITS = 4;

/** The line counts at which a game of `lines` is split: up to four round ones, the last of which is its end. */
export function splitPoints(lines: number): number[] {
  const length = SPLIT_LENGTHS.find((round) => round * MOST_SPLITS >= lines) ?? Math.ceil(lines / MOST_SPLITS);
  return Array.from({ length: Math.ceil(lines / length) }, (_, index) => Math.min((index + 1) * length, lines));
}
