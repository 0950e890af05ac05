import type { PuzzleRules, Rules, TimedRules } from './game.ts';
import { applyEntry, beginHistory, type Moment } from './history.ts';
import { endTime, type Log } from './log.ts';
import type { PlayRecord } from './record.ts';
import { applyTimedEntry, firstState } from './replay.ts';

/** One player's game at one moment of a replay. */
export interface Frame<State = unknown> {
  readonly state: State;
  /** A puzzle's length so far in each metric, or a timed game's totals. */
  readonly totals: Readonly<Record<string, number>>;
  /** How many entries of the log are behind it. */
  readonly entries: number;
  /** The time in the log, which differs from the replay's where long thoughts were cut short. */
  readonly clock: number;
}

/** A record laid out in milliseconds, so that any moment can be reached at once. */
export interface Timeline<State = unknown> {
  readonly duration: number;
  /** The moments that stepping visits, in order. */
  readonly stops: readonly number[];
  /** A frame for each player. */
  at(time: number): Frame<State>[];
}

interface Track<State> {
  readonly duration: number;
  readonly stops: readonly number[];
  at(time: number): Frame<State>;
}

/** Time to see the start of a puzzle, whose clock begins only with its first move. */
const LEAD_IN = 600;
const LONGEST_THOUGHT = 1500;
/** A seek in a timed game replays at most this many entries. */
const ENTRIES_A_SNAPSHOT = 32;

/** How many of the ascending `times` are at or before `time`. */
export function countUpTo(times: readonly number[], time: number): number {
  let [low, high] = [0, times.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (times[middle] <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

function puzzleTrack<State>(rules: PuzzleRules<State>, start: State, log: Log, longestGap: number): Track<State> {
  const frameOf = ({ state, lengths }: Moment<State>, entries: number, clock: number): Frame<State> => ({
    state,
    totals: lengths,
    entries,
    clock,
  });
  let history = beginHistory(rules, start);
  const frames = [frameOf(history.now, 0, 0)];
  const stops: number[] = [];
  for (const [index, entry] of log.entries()) {
    const before = history.now;
    history = applyEntry(rules, history, entry).history;
    if (history.now === before) continue;
    // At least a millisecond apart, so that a step never skips a move.
    const gap = Math.min(Math.max(entry[0] - frames[frames.length - 1].clock, 1), longestGap);
    stops.push((stops.at(-1) ?? LEAD_IN) + gap);
    frames.push(frameOf(history.now, index + 1, entry[0]));
  }
  return { duration: stops.at(-1) ?? 0, stops, at: (time) => frames[countUpTo(stops, time)] };
}

function timedTrack<State>(rules: TimedRules<State>, start: State, log: Log): Track<State> {
  const times = log.map(([time]) => time);
  const snapshots = [start];
  const stops: number[] = [];
  let latest = start;
  for (const [index, entry] of log.entries()) {
    const { state, events } = applyTimedEntry(rules, latest, entry);
    latest = state;
    if (events.length > 0) stops.push(entry[0]);
    if ((index + 1) % ENTRIES_A_SNAPSHOT === 0) snapshots.push(state);
  }
  const duration = endTime(log);
  function at(time: number): Frame<State> {
    const [entries, clock] = [countUpTo(times, time), Math.min(time, duration)];
    const snapshot = Math.floor(entries / ENTRIES_A_SNAPSHOT);
    const played = log
      .slice(snapshot * ENTRIES_A_SNAPSHOT, entries)
      .reduce((before, entry) => applyTimedEntry(rules, before, entry).state, snapshots[snapshot]);
    const { state } = rules.advance(played, clock);
    return { state, totals: rules.totals(state), entries, clock };
  }
  return { duration, stops, at };
}

/** Throws a `Problem` unless the whole record replays. */
export function timelineOf(rules: Rules, record: PlayRecord): Timeline {
  const start = firstState(rules, record);
  // Rivals share one clock, so no one's thoughts can be cut.
  const longestGap = record.logs.length === 1 ? LONGEST_THOUGHT : Number.POSITIVE_INFINITY;
  const tracks = record.logs.map((log) =>
    rules.kind === 'puzzle' ? puzzleTrack(rules, start, log, longestGap) : timedTrack(rules, start, log),
  );
  const duration = Math.max(...tracks.map((track) => track.duration));
  const stops = [...new Set([0, duration, ...tracks.flatMap((track) => track.stops)])].sort((a, b) => a - b);
  return { duration, stops, at: (time) => tracks.map((track) => track.at(Math.floor(time))) };
}
