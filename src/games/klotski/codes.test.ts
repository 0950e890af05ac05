import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt, Problem } from '../../core/problem.ts';
import { formatCommonCode, formatShortCode, parseCode, parseCommonCode, parseShortCode } from './codes.ts';
import { formatBoard, parseBoard } from './notation.ts';
import { refusal } from './testing/helpers.ts';

/** As dnomd343/klotski counts them. */
const LEGAL_BOARDS = 29_334_498;

const shortCodeOf = (rank: number): string =>
  [4, 3, 2, 1, 0].map((place) => '123456789ABCDEFGHJKMNPQRSTUVWXYZ'[(rank >> (5 * place)) & 31]).join('');

test.each([
  ['aXXb/aXXb/cdde/cfge/h..i', '1A9BF0C00', '4WVE1'],
  ['abcd/ab.e/fXXg/fXXg/hh.i', '9AF3A4C00', 'J93ZT'],
  ['XX../XX../..../..../....', '000000000', '11111'],
])('%s is %s and %s', (puzzle, common, short) => {
  const board = parseBoard(puzzle);
  expect([formatCommonCode(board), formatShortCode(board)]).toEqual([common, short]);
  expect([common, short].map((code) => formatBoard(parseCode(code.toLowerCase())))).toEqual([puzzle, puzzle]);
});

test('trailing zeros may be left off', () => {
  expect(parseCode('1A9BF0C')).toEqual(parseCode('1A9BF0C00'));
});

test('the short codes end at the published count', () => {
  expect(refusal(() => parseShortCode(shortCodeOf(LEGAL_BOARDS - 1)))).toBeUndefined();
  expect(refusal(() => parseShortCode(shortCodeOf(LEGAL_BOARDS)))).toBe('klotski.badShortCode');
});

test('both codes make a round trip, and sort alike', () => {
  fc.assert(
    fc.property(fc.nat(LEGAL_BOARDS - 2), (rank) => {
      const [board, next] = [rank, rank + 1].map((one) => parseShortCode(shortCodeOf(one)));
      const [common, nextCommon] = [board, next].map((one) => formatCommonCode(one) as string);
      expect(formatShortCode(board)).toBe(shortCodeOf(rank));
      expect(parseCommonCode(common)).toEqual(board);
      expect(common < nextCommon).toBe(true);
    }),
    { numRuns: 500 },
  );
});

test.each([
  ['a 2x2 off the edge', '300000000'],
  ['a lying piece round the edge', '0D0000000'],
  ['no empty cell', '0FFFFFFFF'],
  ['pieces after the last cell', '1A9BF0C01'],
  ['ten digits', '1A9BF0C000'],
  ['nothing', ''],
])('a common code with %s is refused', (_, code) => {
  expect(refusal(() => parseCommonCode(code))).toBe('klotski.badCommonCode');
});

test.each(['4WVE0', '4WVEI', '4WVE', 'ZZZZZ'])('%s is no short code', (code) => {
  expect(refusal(() => parseShortCode(code))).toBe('klotski.badShortCode');
});

test('any text is refused with a problem, or is the code of the board that it gives', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[0-9A-F]{1,9}$/)), (code) => {
      const board = attempt(() => parseCode(code));
      if (board instanceof Problem) return;
      expect([formatCommonCode(board), formatShortCode(board)]).toContain(
        code.length === 5 ? code.toUpperCase() : code.toUpperCase().padEnd(9, '0'),
      );
    }),
    { numRuns: 2000 },
  );
});

test.each(['aXXb/aXXb/....', 'aXXb/aXXb/cdde/cfge/hj.i', 'aXX#/aXX./..../..../....'])('%s has no code', (puzzle) => {
  const board = parseBoard(puzzle);
  expect([formatCommonCode(board), formatShortCode(board)]).toEqual([undefined, undefined]);
});
