import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isSolvable, mendingSwap, solvedBoard, swapTiles, whyUnsolvable } from './board.ts';
import { parseBoard } from './notation.ts';
import { scramble } from './scramble.ts';
import { reachable } from './testing/helpers.ts';

describe('the parity rule', () => {
  it.each([
    [2, 2, 12],
    [2, 3, 360],
    [3, 2, 360],
    [2, 4, 20_160],
    [4, 2, 20_160],
    [3, 3, 181_440],
  ])('agrees with exhaustive search on every %ix%i board', (width, height, half) => {
    const boards = reachable(width, height).map(({ board }) => board);
    expect(boards).toHaveLength(half);
    expect(boards.filter((board) => !isSolvable(board))).toEqual([]);
    // Swapping two tiles is one to one, so if none of these is solvable they are the whole other half.
    expect(boards.filter((board) => isSolvable(swapTiles(board, 1, 2)))).toEqual([]);
  });
});

describe('an unsolvable board', () => {
  it("is named with its slip: Sam Loyd's 14 and 15", () => {
    const problem = whyUnsolvable(parseBoard('1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0'));
    expect(problem).toMatchObject({ code: 'slide.unsolvable', params: { first: 14, second: 15 } });
    expect(whyUnsolvable(solvedBoard({ width: 4, height: 4 }))).toBeUndefined();
  });

  it('is mended by the swap that is named', () => {
    const side = fc.integer({ min: 2, max: 10 });
    fc.assert(
      fc.property(side, side, fc.string(), (width, height, seed) => {
        const broken = swapTiles(scramble(width, height, seed), 1, 3);
        expect(isSolvable(broken)).toBe(false);
        expect(isSolvable(swapTiles(broken, ...mendingSwap(broken)))).toBe(true);
      }),
    );
  });
});
