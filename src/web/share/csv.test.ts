import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitRecords } from '../../input/csv.ts';
import { toCsv } from './csv.ts';

test('text that a spreadsheet would run stays text, and numbers stay numbers', () => {
  expect(toCsv([['=1+1', ' @SUM(A1)', '-2', -2, undefined, 'a "b", c']])).toBe(
    `\uFEFF'=1+1,' @SUM(A1),'-2,-2,,"a ""b"", c"\r\n`,
  );
});

test('no text breaks out of its cell', () => {
  const text = fc.string({ unit: fc.constantFrom('a', '曹', ',', '"', '\n', ';') }).map((middle) => `x${middle}x`);
  fc.assert(
    fc.property(fc.array(text, { minLength: 1 }), (row) => {
      expect(splitRecords(toCsv([row]).slice(1, -2), ',').map(({ fields }) => fields)).toEqual([row]);
    }),
  );
});
