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
  /** Every press, drops and holds among them. An imported game does not keep them. */
  readonly keys?: number;
  /** The pieces that had no finesse fault. */
  readonly cleanPieces: number;
  readonly clears: readonly Cleared[];
  /** One for each piece. */
  readonly marks: readonly Mark[];
}

interface Placed {
  readonly mark: Mark;
  readonly isClean: boolean;
  readonly clear?: Cleared;
}

const markOf = (state: BlocksState): Mark => ({
  time: state.time,
  lines: linesDone(state),
  score: state.totals.score,
});

/** Replays a log, stopping wherever a piece might lock by itself. A piece that was undone counts only by its keys. */
export function tallyOf(record: PlayRecord, player = 0): Tally {
  const placed: Placed[] = [];
  let state = firstState(blocks, record);
  function accept(step: Step<BlocksState, BlocksEvent>): void {
    state = step.state;
    const locked = step.events.find((event) => event.type === 'locked');
    const clear = step.events.find((event) => event.type === 'cleared');
    if (locked) placed[state.totals.pieces - 1] = { mark: markOf(state), isClean: locked.faults === 0, clear };
  }
  const log = record.logs[player];
  for (const entry of log) {
    while (nextDeadline(state) <= entry[0]) accept(blocks.advance(state, nextDeadline(state)));
    accept(applyTimedEntry(blocks, state, entry));
  }
  const standing = placed.slice(0, state.totals.pieces);
  return {
    keys: state.options.imported ? undefined : log.filter(([, move]) => move.startsWith('+')).length,
    cleanPieces: standing.filter(({ isClean }) => isClean).length,
    clears: standing.flatMap(({ clear }) => clear ?? []),
    marks: standing.map(({ mark }) => mark),
  };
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
