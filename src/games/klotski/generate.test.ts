import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generate } from './generate.ts';
import { parseBoard } from './notation.ts';
import { createSolver } from './solve/index.ts';
import { AMPLE } from './testing/helpers.ts';
import { plainLength } from './testing/plain-search.ts';

test('a board has the par that it claims, within the wanted range', async () => {
  const isRight = async (seed: string, min: number, spread: number) => {
    const { puzzle, par } = await generate({ seed, par: { min, max: min + spread } });
    expect(par).toBe(plainLength(parseBoard(puzzle), 'moves'));
    expect(par).toBeGreaterThanOrEqual(min);
    expect(par).toBeLessThanOrEqual(min + spread);
  };
  await fc.assert(fc.asyncProperty(fc.string(), fc.integer({ min: 1, max: 100 }), fc.nat(10), isRight), { numRuns: 8 });
});

test('it reaches the par of the hardest classic', async () => {
  const { puzzle } = await generate({ seed: 'long', par: { min: 138, max: 999 } });
  expect(plainLength(parseBoard(puzzle), 'moves')).toBe(138);
});

test('it never deals a solved board', async () => {
  expect(await generate({ seed: 'short', par: { min: 0, max: 1 } })).toMatchObject({ par: 1 });
});

test('a seed always gives the same board, and other seeds give others', async () => {
  expect(await generate({ seed: 'a' })).toEqual({ puzzle: 'aa.b/cXXb/dXXe/dfgh/.iih', par: 47 });
  const boards = await Promise.all([...'abcdefgh'].map((seed) => generate({ seed })));
  expect(new Set(boards.map(({ puzzle }) => puzzle)).size).toBe(8);
});

const sizes = [4, 5, 6].flatMap((width) => [4, 5, 6].map((height) => ({ width, height })));

test.each(sizes)('it makes a board of $width by $height', async (size) => {
  const { puzzle, par } = await generate({ seed: 'size', size });
  const board = parseBoard(puzzle);
  expect(board).toMatchObject(size);
  expect(await createSolver().solve(board, { metric: 'moves' }, AMPLE)).toMatchObject({ length: par });
});

test.each([
  [{ size: { width: 3, height: 5 } }, 'sizeNotGenerated'],
  [{ size: { width: 4, height: 7 } }, 'sizeNotGenerated'],
  [{ size: { width: 4.5, height: 5 } }, 'sizeNotGenerated'],
  [{ par: { min: 0, max: 0 } }, 'badPar'],
  [{ par: { min: 9, max: 8 } }, 'badPar'],
  [{ par: { min: Number.NaN, max: 8 } }, 'badPar'],
  [{ par: { min: 139, max: 200 } }, 'parNotFound'],
  [{ par: { min: 500, max: 500 }, size: { width: 4, height: 4 } }, 'parNotFound'],
])('%j is refused as %s', async (request, code) => {
  await expect(generate({ seed: 'a', ...request })).rejects.toMatchObject({ code: `klotski.${code}` });
});
