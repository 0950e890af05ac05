import { defineProblems, excerpt } from '../../../core/problem.ts';
import type { PlayRecord } from '../../../core/record.ts';
import { routes } from '../../platform/routes.ts';
import { livesAt, type PlaySource } from '../../play/source.ts';
import { type Day, formatDay, parseDay } from './calendar.ts';
import { type Daily, dailyFor, FIRST_DAY, linesOf } from './schedule.ts';
import { currentDay } from './today.ts';

const problems = defineProblems('daily', {
  badDate: ({ date }: { date: string }) => ({
    en: `"${date}" is not a date. Write one like 2027-01-31.`,
    zh: `“${date}”不是有效的日期，请写成 2027-01-31 这样。`,
  }),
  tooEarly: ({ first }: { first: string }) => ({
    en: `The daily puzzles begin on ${first}.`,
    zh: `每日一题从 ${first} 开始。`,
  }),
  notYet: ({ date }: { date: string }) => ({
    en: `The puzzle for ${date} is not out yet.`,
    zh: `${date} 的题目还没到时间。`,
  }),
});

const lists = import.meta.glob<string>('./lists/*.jsonl', { query: '?raw', import: 'default' });

export async function loadDaily(game: string, day: Day): Promise<Daily> {
  return dailyFor(linesOf(await lists[`./lists/${game}.jsonl`]()), day);
}

/** The source for `?daily=DATE`. A `stored` play from before the first day can be finished, though it counts for none. */
export async function dailySource(game: string, date: string, stored?: PlayRecord): Promise<PlaySource> {
  const day = parseDay(date);
  if (day === undefined) throw problems.badDate({ date: excerpt(date) });
  const own = day < FIRST_DAY ? stored : undefined;
  if (day < FIRST_DAY && !own) throw problems.tooEarly({ first: formatDay(FIRST_DAY) });
  // A link may come from someone whose tomorrow has begun.
  if (day > currentDay() + 1) throw problems.notYet({ date });
  const { puzzle, par, options }: Daily = own ?? (await loadDaily(game, day));
  return {
    holds: livesAt(`daily=${date}`),
    title: { en: `Daily ${date}`, zh: `每日一题 ${date}` },
    parent: { path: routes.daily.to({ date }), title: { en: 'Daily puzzles', zh: '每日一题' } },
    puzzle,
    par,
    deal: () => ({ puzzle, options, origin: { kind: 'daily', id: date } }),
  };
}
