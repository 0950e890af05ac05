import { expect, test } from 'vitest';
import { dayAt } from '../../sources/daily/calendar.ts';
import { ladderOf, prizesOf, weekOf } from './progress.ts';

const at = (date) => new Date(2027, 0, date, 12).getTime();
const ladder = ladderOf({ metric: 'moves', levels: ['a', 'b'].map((slug) => ({ slug, par: 10 })), lessons: [] });
const win = (slug, moves, date, more = {}) => ({
  game: 'klotski',
  identity: slug,
  options: {},
  origin: { kind: 'level', slug },
  outcome: 'won',
  startedAt: at(date),
  milliseconds: 1000,
  totals: { moves },
  ...more,
});

test('a puzzle holds its best award, dated by its first winning, in whatever order the plays come', () => {
  const plays = [
    win('a', 16, 1),
    win('a', 10, 2),
    win('a', 10, 3),
    win('b', 10, 1, { assisted: true }),
    win('gone', 1, 1),
  ];
  const expected = [
    { award: 'gold', isLevel: true, wonAt: at(2) },
    { award: 'completed', isLevel: true, wonAt: at(1) },
    { award: 'completed', isLevel: false, wonAt: at(1) },
  ];
  expect(prizesOf(ladder, plays)).toEqual(expected);
  expect(prizesOf(ladder, plays.toReversed())).toEqual(expected.toReversed());
});

test('the week is today and the six days before, and a gold won again is not new', () => {
  const numbers = { game: 'slide', options: { edition: 'numbers' }, outcome: 'playing', milliseconds: 5000 };
  const plays = [
    win('a', 10, 13),
    win('a', 10, 14),
    win('b', 10, 20),
    win('n', 0, 1, { ...numbers, playedAt: at(20) }),
  ];
  expect(weekOf(plays, [], prizesOf(ladder, plays), dayAt(at(20)))).toEqual({
    times: [1000, 0, 0, 0, 0, 0, 6000],
    solved: 2,
    unaided: 2,
    newGolds: 1,
    drills: 0,
    favourite: 'numbers',
  });
});
