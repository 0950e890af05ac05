import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DIRECTIONS } from '../../core/direction.ts';
import { attempt, Problem } from '../../core/problem.ts';
import { formatBoard, formatMoves, parseBoard, parseMoves } from './notation.ts';
import { scramble } from './scramble.ts';

const side = fc.integer({ min: 2, max: 10 });
const boards = fc.tuple(side, side, fc.string()).map((request) => scramble(...request));
const textOf = (letters: string) =>
  fc.oneof(fc.string({ unit: fc.constantFrom(...letters), maxLength: 30 }), fc.string({ unit: 'binary' }));

describe('board text', () => {
  it('is read with slashes or any line end', () => {
    for (const text of ['1 2 3/4 0 5', ' 1\t2  3\r\n4 0 5\n', '01 02 03\r4 0 5']) {
      expect(parseBoard(text)).toEqual({ width: 3, height: 2, tiles: [1, 2, 3, 4, 0, 5] });
    }
  });

  it('survives a round trip', () => {
    fc.assert(fc.property(boards, (board) => void expect(parseBoard(formatBoard(board))).toEqual(board)));
  });

  it.each([
    [' \n', 'empty', {}],
    ['1 2 3 0', 'badSize', { width: 4, height: 1 }],
    ['1 2/3', 'raggedRow', { row: 2, found: 1, expected: 2 }],
    ['1 2/x 0', 'notANumber', { word: 'x', row: 2 }],
    ['1 2/-3 0', 'notANumber', { word: '-3' }],
    ['1 2/3 4', 'strayTile', { tile: 4, max: 3 }],
    ['1 2/2 0', 'repeatedTile', { tile: 2, missing: 3 }],
    ['1 '.repeat(6000), 'tooLong', {}],
  ])('%# is refused with its cause', (text, code, params) => {
    expect(attempt(() => parseBoard(text))).toMatchObject({ code: `slide.${code}`, params });
  });

  it('is read as a permutation or refused, however it is damaged', () => {
    const damaged = fc.tuple(boards.map(formatBoard), fc.nat(40), fc.nat(2), textOf('0123 /\n'));
    const texts = damaged.map(([text, at, cut, put]) => text.slice(0, at) + put.slice(0, 2) + text.slice(at + cut));
    const isSound = (text: string): void => {
      const board = attempt(() => parseBoard(text));
      if (board instanceof Problem) return;
      expect(board.tiles.toSorted((a, b) => a - b)).toEqual([...Array(board.width * board.height).keys()]);
    };
    fc.assert(fc.property(fc.oneof(texts, textOf('0123 /\n')), isSound), { numRuns: 2000 });
  });
});

describe('move text', () => {
  it('is read a tile at a time, and written in runs', () => {
    expect(parseMoves('U2 ld\nR3').join('')).toBe('UULDRRR');
    expect(formatMoves(['L', 'L2', 'U'])).toBe('L3U');
    expect(parseMoves('')).toEqual([]);
  });

  it('survives a round trip', () => {
    const runs = fc.array(fc.tuple(fc.constantFrom(...DIRECTIONS), fc.integer({ min: 1, max: 12 })));
    const lines = runs.map((list) => list.flatMap(([direction, count]) => Array<string>(count).fill(direction)));
    fc.assert(fc.property(lines, (moves) => void expect(parseMoves(formatMoves(moves))).toEqual(moves)));
  });

  it.each([
    ['UX', 'badMove'],
    ['2U', 'badMove'],
    ['U0', 'badRepeat'],
    ['U99999999999', 'badRepeat'],
  ])('%s is refused', (text, code) => {
    expect(attempt(() => parseMoves(text))).toMatchObject({ code: `slide.${code}` });
  });

  it('is read as directions or refused, whatever it holds', () => {
    const isSound = (text: string): void => {
      const moves = attempt(() => parseMoves(text));
      if (!(moves instanceof Problem)) expect(moves.join('')).toMatch(/^[UDLR]*$/);
    };
    fc.assert(fc.property(textOf('UDLRudlr0129 ,'), isSound), { numRuns: 2000 });
  });
});
