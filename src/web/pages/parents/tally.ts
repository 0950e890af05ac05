import * as v from 'valibot';
import { dayAt } from '../../sources/daily/calendar.ts';

export const MINUTE = 60_000;
/** A break this long is a rest. */
const REST = 5 * MINUTE;
/** A longer gap between two looks at the clock was a sleep, or a change of the clock. */
const LONGEST_STEP = 5000;
/** After a match that outlasted the day's time: enough to read its result, or to reload in it. */
const AFTER_MATCH = 10_000;

export const tallySchema = v.object({
  day: v.number(),
  /** Milliseconds played that day, those that a parent added to it, and those played since the last rest. */
  spent: v.number(),
  extra: v.number(),
  sinceRest: v.number(),
  /** Time is counted up to this moment, by whichever tab. */
  countedTo: v.number(),
  /** The online match that was being played while there was still time, and when it was last seen. */
  match: v.optional(v.object({ id: v.string(), seenAt: v.number() })),
});

/** One player's time on one device. */
export type Tally = v.InferOutput<typeof tallySchema>;

export const NO_TIME: Tally = { day: 0, spent: 0, extra: 0, sinceRest: 0, countedTo: 0 };

/** The tally as it stands at `now`: midnight clears the day, and a break is a rest. */
export function tallyAt(tally: Tally, now: number): Tally {
  const day = dayAt(now);
  const rested = now - tally.countedTo >= REST ? { ...tally, sinceRest: 0 } : tally;
  return day === tally.day ? rested : { ...rested, day, spent: 0, extra: 0 };
}

/** Adds the play from `since` to `now`, less what another tab has counted of it. */
export function withPlay(stored: Tally, since: number, now: number): Tally {
  const tally = tallyAt(stored, now);
  // A moment far ahead was written before the clock was put back.
  const from = tally.countedTo > now + LONGEST_STEP ? since : Math.max(since, tally.countedTo);
  const step = Math.min(Math.max(now - from, 0), LONGEST_STEP);
  return { ...tally, spent: tally.spent + step, sinceRest: tally.sinceRest + step, countedTo: now };
}

/** In milliseconds. With no `minutes`, there is no end to it. */
export const timeLeft = ({ spent, extra }: Tally, minutes: number): number =>
  minutes > 0 ? Math.max(minutes * MINUTE + extra - spent, 0) : Number.POSITIVE_INFINITY;

/** Adds to what is left, however far a last match ran over. */
export function withMoreTime(tally: Tally, minutes: number, more: number): Tally {
  const over = Math.max(tally.spent - minutes * MINUTE - tally.extra, 0);
  return { ...tally, extra: tally.extra + over + more * MINUTE };
}

/** Notes a match in play, unless it began after the time ran out. */
export function withMatch(tally: Tally, minutes: number, id: string | undefined, now: number): Tally {
  const mayGoOn = id !== undefined && (timeLeft(tally, minutes) > 0 || id === tally.match?.id);
  return mayGoOn ? { ...tally, match: { id, seenAt: now } } : tally;
}

export const isInLastMatch = ({ match }: Tally, now: number): boolean =>
  !!match && Math.abs(now - match.seenAt) < AFTER_MATCH;
