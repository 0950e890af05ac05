import { expect, it } from 'vitest';
import type { Summary } from '../../../../core/replay.ts';
import { placeOf, topOf } from './ranking.ts';

let plays = 0;
function play(mode: string, result: number, outcome = 'won', options = {}) {
  const summary = { id: String(++plays), startedAt: plays, options: { mode, ...options }, outcome };
  return {
    summary: { ...summary, milliseconds: result, totals: { score: result, dug: 100 - result } } as unknown as Summary,
  };
}

it('keeps the five highest scores of a mode, the earlier of equals first', () => {
  const entries = [10, 50, 30, 50, 20, 40].map((score) => play('easy', score, 'lost'));
  const top = topOf([play('extreme', 99), ...entries].reverse(), { mode: 'easy' });
  expect(top).toEqual([1, 3, 5, 2, 4].map((index) => entries[index]));
  expect([51, 50, 21, 20].map((score) => placeOf(entries, play('easy', score).summary))).toEqual([1, 3, 5, 0]);
  expect(placeOf(entries, entries[5].summary)).toBe(3);
});

it('ranks a race by time, and only if it was finished', () => {
  const entries = [play('sprint', 90_000), play('sprint', 60_000), play('sprint', 5000, 'lost')];
  expect(topOf(entries, { mode: 'sprint' })).toEqual([entries[1], entries[0]]);
});

it('has no place for a match, or a game still going', () => {
  expect([play('duel', 9), play('easy', 9, 'playing')].map(({ summary }) => placeOf([], summary))).toEqual([0, 0]);
});

it('has no place for a score of 0, even on an empty board', () => {
  expect([0, 1].map((score) => placeOf([], play('marathon', score, 'lost').summary))).toEqual([0, 1]);
});

it('keeps each length, and games without a fault, apart', () => {
  const kinds = [{ lines: 40 }, { lines: 20 }, { lines: 40, faultless: true }];
  const entries = kinds.map((options, index) => play('sprint', 3000 - index, 'won', options));
  expect(kinds.map((options) => topOf(entries, { mode: 'sprint', ...options }))).toEqual(entries.map((one) => [one]));
});

it('ranks Survival by the longest life, and an endless Dig by its rows', () => {
  const lives = [10, 30].map((time) => play('survival', time, 'lost'));
  expect(topOf(lives, { mode: 'survival' })).toEqual(lives.toReversed());
  const digs = [30, 10].map((time) => play('dig', time, 'lost', { lines: 0 }));
  expect(topOf(digs, { mode: 'dig', lines: 0 }).map(({ summary }) => summary.totals.dug)).toEqual([90, 70]);
});
