import { type Medal, medalFor } from '../../../core/bests.ts';
import { lastPlayed } from '../../../core/homes.ts';
import type { Ladder } from '../../../core/ladder.ts';
import { parOf } from '../../../core/layouts.ts';
import type { Outline } from '../../../core/outline.ts';
import { isTestPlay } from '../../../core/record.ts';
import type { Summary } from '../../../core/replay.ts';
import { shownAs } from '../../../games/index.ts';
import { type Day, dayAt } from '../../sources/daily/calendar.ts';

/** The best first. A win with help, or with no par on record, is only `completed`. */
export const AWARDS = ['gold', 'silver', 'bronze', 'completed'] as const;
export type Award = Medal | 'completed';

export type OutlineLadder = Ladder<Outline['levels'][number]>;

export function ladderOf({ levels, metric = '', teaches }: Outline): OutlineLadder {
  const bySlug = new Map(levels.map((level) => [level.slug, level]));
  return {
    levels,
    metric,
    teaches,
    of: ({ origin }) => (origin.kind === 'level' ? bySlug.get(origin.slug) : undefined),
  };
}

/** Whether it is a play to speak of: it has a move, and is no author's test. */
export const counts = (play: Summary): boolean => play.begun && !isTestPlay(play);

/** One puzzle's best award, and when that was first won. */
export interface Prize {
  readonly award: Award;
  readonly isLevel: boolean;
  readonly wonAt: number;
}

export function awardOf(ladder: OutlineLadder, play: Summary): Award {
  const level = ladder.of(play);
  const par = level ? parOf(level, play) : (play.options.gold ?? play.options.par);
  return typeof par === 'number' && !play.assisted ? medalFor(play.totals[ladder.metric], par) : 'completed';
}

/** One for each puzzle that was solved, however often. */
export function prizesOf(ladder: OutlineLadder, plays: readonly Summary[]): Prize[] {
  const prizes = new Map<string, Prize>();
  for (const play of plays.filter(({ outcome }) => outcome === 'won')) {
    const level = ladder.of(play);
    const award = awardOf(ladder, play);
    const [key, wonAt] = [level?.slug ?? play.identity, lastPlayed(play)];
    const held = prizes.get(key);
    const isBetter = !held || (AWARDS.indexOf(award) - AWARDS.indexOf(held.award) || wonAt - held.wonAt) < 0;
    if (isBetter) prizes.set(key, { award, isLevel: !!level, wonAt });
  }
  return [...prizes.values()];
}

export const countOf = (prizes: readonly Prize[], award: Award): number =>
  prizes.filter((prize) => prize.award === award).length;

/** A record knows when it was begun and when it was last played, and no day between. */
export const daysPlayed = (plays: readonly Summary[]): Set<Day> =>
  new Set(plays.flatMap((play) => [dayAt(play.startedAt), dayAt(lastPlayed(play))]));

export const WEEK = 7;

export interface Week {
  /** Milliseconds on the plays' clocks for each day, today last. A play counts on the day that it was last played. */
  readonly times: readonly number[];
  readonly solved: number;
  readonly unaided: number;
  readonly newGolds: number;
  readonly drills: number;
  /** The game or edition that took the most time. */
  readonly favourite?: string;
}

export function weekOf(
  plays: readonly Summary[],
  drills: readonly Summary[],
  prizes: readonly Prize[],
  today: Day,
): Week {
  const placeOf = (time: number): number => dayAt(time) - today + WEEK - 1;
  const isInWeek = (time: number): boolean => placeOf(time) >= 0 && placeOf(time) < WEEK;
  const recent = plays.filter((play) => isInWeek(lastPlayed(play)));
  const times = Array<number>(WEEK).fill(0);
  const byGame = new Map<string, number>();
  for (const play of recent) {
    times[placeOf(lastPlayed(play))] += play.milliseconds;
    byGame.set(shownAs(play), (byGame.get(shownAs(play)) ?? 0) + play.milliseconds);
  }
  const won = recent.filter(({ outcome }) => outcome === 'won');
  return {
    times,
    solved: won.length,
    unaided: won.filter(({ assisted }) => !assisted).length,
    newGolds: prizes.filter(({ award, wonAt }) => award === 'gold' && isInWeek(wonAt)).length,
    drills: drills.filter(({ startedAt }) => isInWeek(startedAt)).length,
    favourite: [...byGame].sort(([, one], [, other]) => other - one)[0]?.[0],
  };
}
