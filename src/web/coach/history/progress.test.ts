import { expect, test } from 'vitest';
import { bestOf, resultsOf, rollingMean, thinned } from './progress.ts';

const time = { better: 'lower', of: ({ milliseconds }) => milliseconds };
const row = (id, milliseconds, more) => ({ summary: { id, milliseconds, outcome: 'won', assisted: false, ...more } });

test('a best is the first of equals, and is never assisted or unfinished', () => {
  const rows = [
    row('a', 9),
    row('b', 5),
    row('c', 5),
    row('d', 1, { assisted: true }),
    row('e', 2, { outcome: 'playing' }),
  ];
  expect(bestOf(resultsOf(rows, time), time).row.summary.id).toBe('b');
  expect(bestOf(resultsOf(rows, time), { better: 'higher' }).row.summary.id).toBe('a');
});

test('a long history is thinned to the means of neighbours', () => {
  expect(thinned([1, 3, 5, 7, 9, 11], 3)).toEqual([2, 6, 10]);
  expect(thinned([4, 2], 120)).toEqual([4, 2]);
  expect(rollingMean([2, 4, 6, 14], 3)).toEqual([2, 3, 4, 8]);
});
