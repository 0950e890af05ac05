import { describe, expect, it } from 'vitest';
import { generate } from './generate.ts';
import { parseBoard } from './notation.ts';
import { searchShallow } from './solve/shallow.ts';

describe('the generator', () => {
  it('deals a 4x4 board unless told otherwise', async () => {
    const { puzzle, par } = await generate({ seed: 'a' });
    expect(parseBoard(puzzle)).toMatchObject({ width: 4, height: 4 });
    expect(par).toBeUndefined();
  });

  it.each([
    [2, 2, 0, 1],
    [2, 2, 6, 100],
    [3, 3, 10, 14],
    [3, 3, 30, 31],
    [5, 2, 20, 25],
    [4, 4, 25, 30],
    [5, 5, 35, 40],
    [10, 2, 20, 20],
    [10, 10, 30, 50],
  ])('proves a par at %ix%i from %i to %i', async (width, height, min, max) => {
    for (const seed of ['a', 'b', 'c']) {
      const { puzzle, par } = await generate({ seed, size: { width, height }, par: { min, max } });
      const board = parseBoard(puzzle);
      expect(board).toMatchObject({ width, height });
      expect(par).toBeGreaterThanOrEqual(Math.max(min, 1));
      expect(par).toBeLessThanOrEqual(max);
      expect(searchShallow(board, Number.POSITIVE_INFINITY)?.length).toBe(par);
    }
  });

  it('gives the same board for the same seed, and another for another', async () => {
    const deal = (seed: string) => generate({ seed, par: { min: 30, max: 40 } });
    const first = await deal('a');
    expect(await deal('b')).not.toEqual(first);
    expect(await deal('a')).toEqual(first);
  });

  it.each([
    [2, 7, 9, 'parNotFound'],
    [5, 900, 999, 'parNotFound'],
    [3, 0, 0, 'badPar'],
    [3, 9, 5, 'badPar'],
    [3, 1.5, 5, 'badPar'],
    [21, 5, 9, 'badSize'],
  ])('refuses side %i with a par from %d to %d', async (side, min, max, code) => {
    const request = { seed: 'a', size: { width: side, height: side }, par: { min, max } };
    await expect(generate(request)).rejects.toMatchObject({ code: `slide.${code}` });
  });
});
