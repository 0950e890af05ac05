import { expect, test } from 'vitest';
import { isInLastMatch, MINUTE, NO_TIME, tallyAt, timeLeft, withMatch, withMoreTime, withPlay } from './tally.ts';

const NOON = new Date(2027, 0, 31, 12).getTime();

/** Each tab looks once a second, at its own offset. */
function play(tally, start, seconds, offsets = [0]) {
  let counted = tally;
  for (let second = 1; second <= seconds; second++) {
    for (const offset of offsets) {
      const now = start + 1000 * second + offset;
      counted = withPlay(counted, now - 1000, now);
    }
  }
  return counted;
}

test('three tabs that play at once spend the time of one', () => {
  expect(play(NO_TIME, NOON, 60, [0, 300, 700]).spent).toBe(MINUTE + 700);
});

test('midnight clears the day and what a parent added, but is no rest', () => {
  const late = new Date(2027, 0, 31, 23, 58).getTime();
  const tally = play(withMoreTime(tallyAt(NO_TIME, late), 10, 15), late, 180);
  expect(tally).toMatchObject({ spent: 61_000, extra: 0, sinceRest: 3 * MINUTE });
});

test('a break of five minutes is a rest, and neither it nor a sleep is played', () => {
  const tally = play(NO_TIME, NOON, 60);
  expect(tallyAt(tally, NOON + 5 * MINUTE).sinceRest).toBe(MINUTE);
  expect(tallyAt(tally, NOON + 6 * MINUTE)).toMatchObject({ spent: MINUTE, sinceRest: 0 });
  expect(withPlay(tally, NOON + MINUTE, NOON + 90 * MINUTE).spent).toBeLessThan(1.1 * MINUTE);
});

test('putting the clock back an hour stops nothing', () => {
  expect(play(play(NO_TIME, NOON, 60), NOON - 60 * MINUTE, 60).spent).toBe(2 * MINUTE);
});

test('a match that began in time is played out, its rematch is not, and more time is whole', () => {
  const end = NOON + 3 * MINUTE;
  const over = play(withMatch(play(NO_TIME, NOON, 30), 1, 'first', NOON + 30_000), NOON + 30_000, 150);
  expect(timeLeft(over, 1)).toBe(0);
  expect(isInLastMatch(withMatch(over, 1, 'first', end), end)).toBe(true);
  expect(isInLastMatch(withMatch(over, 1, 'rematch', end), end)).toBe(false);
  expect(timeLeft(withMoreTime(over, 1, 15), 1)).toBe(15 * MINUTE);
});
