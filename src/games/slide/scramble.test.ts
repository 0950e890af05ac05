import { describe, expect, it } from 'vitest';
import type { Board } from './board.ts';
import { formatBoard } from './notation.ts';
import { scramble } from './scramble.ts';
import { ALL_SIZES } from './testing/helpers.ts';

/** Judges by swaps, not inversions: each move is one swap and one step of the gap, so their parities must agree. */
function isFair({ width, height, tiles }: Board): boolean {
  const cells = width * height;
  if (tiles.length !== cells || new Set(tiles).size !== cells || tiles.some((tile) => !(tile < cells))) return false;
  const homes = tiles.map((tile) => (tile + cells - 1) % cells);
  let swaps = 0;
  for (let cell = 0; cell < cells; cell++) {
    for (let home = homes[cell]; home !== cell; home = homes[cell], swaps++) {
      homes[cell] = homes[home];
      homes[home] = home;
    }
  }
  const gap = tiles.indexOf(0);
  const steps = width - 1 - (gap % width) + (height - 1 - Math.floor(gap / width));
  return swaps > 0 && (swaps + steps) % 2 === 0;
}

const deal = (width: number, height: number, count: number): Board[] =>
  Array.from({ length: count }, (_, seed) => scramble(width, height, `${seed}`));

describe('a scramble', () => {
  it.each([
    [2, 2],
    [3, 3],
    [4, 4],
    [5, 5],
    [2, 3],
    [4, 3],
    [2, 10],
    [10, 10],
  ])('is a solvable, unsolved permutation for 10,000 seeds at %ix%i', (width, height) => {
    expect(deal(width, height, 10_000).filter((board) => !isFair(board))).toEqual([]);
  });

  it('is so at every other size', () => {
    expect(ALL_SIZES.flatMap(([width, height]) => deal(width, height, 100)).filter((one) => !isFair(one))).toEqual([]);
  });

  it('gives each of the eleven 2x2 boards its share', () => {
    const counts = new Map<string, number>();
    for (const text of deal(2, 2, 11_000).map(formatBoard)) counts.set(text, (counts.get(text) ?? 0) + 1);
    expect(counts.size).toBe(11);
    // Four standard deviations.
    for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
  });

  it('is the same for a seed for ever', () => {
    expect(formatBoard(scramble(4, 4, 'frozen'))).toMatchInlineSnapshot(`"10 1 0 5/3 4 12 15/9 7 11 8/6 13 2 14"`);
  });

  it.each([1, 21, 2.5, Number.NaN])('refuses a side of %d', (side) => {
    expect(() => scramble(side, 4, '')).toThrow(/must be from 2 to 20/);
  });
});
