import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../../core/direction.ts';
import { type Board, canStep, step } from '../board.ts';
import { formatBoard, parseBoard } from '../notation.ts';
import { klotski } from '../rules.ts';
import { classicBoards } from '../testing/arbitraries.ts';
import { Family } from './family.ts';
import { ANY_PIECE, mirrorTall, mirrorWide, type Packed, pack, successorBuffer, successors, unpack } from './packed.ts';

const packed = (board: Board): Packed => pack(board) as Packed;

/** By the rules: the boards that one piece makes with one step, or with any number. */
function movesByRules(board: Board, anyDistance: boolean): string[] {
  return board.pieces.flatMap(({ id }) => {
    const reached = new Map([[klotski.identity(board), board]]);
    for (const from of anyDistance ? reached.values() : [board]) {
      for (const way of DIRECTIONS.filter((direction) => canStep(from, id, direction))) {
        const next = step(from, id, way);
        reached.set(klotski.identity(next), next);
      }
    }
    return [...reached.keys()].slice(1);
  });
}

test('packing loses nothing but letters', () => {
  fc.assert(fc.property(classicBoards, (board) => formatBoard(unpack(packed(board))) === klotski.identity(board)));
});

test.each([
  ['another size', 'aXXb/aXXb/....'],
  ['a wall', 'aXX#/aXX./..../..../....'],
  ['another target', 'aXXb/aXXb/..../..../....@0,3'],
  ['a piece of three cells', 'aXXb/aXXb/a.../..../....'],
  ['a second 2x2', 'aaXX/aaXX/..../..../....'],
  ['a small goal piece', 'aa../aaX./..../..../....@1,3'],
])('a board with %s is not packed', (_, puzzle) => {
  expect(pack(parseBoard(puzzle))).toBeUndefined();
});

test('packed moves are exactly those of the rules', () => {
  const out = successorBuffer();
  fc.assert(
    fc.property(classicBoards, fc.boolean(), (board, anyDistance) => {
      const length = successors(...packed(board), anyDistance, ANY_PIECE, out) / 2;
      const found = Array.from({ length }, (_, index) => formatBoard(unpack([out[2 * index], out[2 * index + 1]])));
      expect(found.sort()).toEqual(movesByRules(board, anyDistance).sort());
    }),
    { numRuns: 300 },
  );
});

test('the mirror image is that of the text', () => {
  fc.assert(
    fc.property(classicBoards, (board) => {
      const [tall, wide] = packed(board);
      const image = parseBoard(formatBoard(board).replace(/[^/]+/g, (row) => [...row].reverse().join('')));
      expect([mirrorTall(tall), mirrorWide(tall, wide)]).toEqual(packed(image));
    }),
  );
});

test.each([
  ['aXXb/aXXb/cdde/cfge/h..i', 25_955],
  ['aXXb/aXXb/ccdd/effg/h..i', 81_462],
  ['aXXb/aXXc/ddef/ghhi/g..i', 81_340],
])('%s reaches %i boards, counting both images', (puzzle, expected) => {
  const family = new Family(packed(parseBoard(puzzle)), true);
  family.explore('complete', () => true);
  const members = Array.from({ length: family.boards.size }, (_, number) => family.boards.at(number));
  const symmetric = members.filter(([tall, wide]) => mirrorTall(tall) === tall && mirrorWide(tall, wide) === wide);
  expect(2 * members.length - symmetric.length).toBe(expected);
});
