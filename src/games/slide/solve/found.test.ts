import { describe, expect, it } from 'vitest';
import { type Budget, MEGABYTE, type Progress, type Threads } from '../../../core/solver.ts';
import { type Board, isSolved, swapTiles } from '../board.ts';
import { parseBoard } from '../notation.ts';
import { scramble } from '../scramble.ts';
import { ALL_SIZES, budgetOfTicks, ENDLESS, play, reachable, STM, verified } from '../testing/helpers.ts';
import { HARDEST, KORF_FELNER } from '../testing/published.ts';
import { construct } from './construct.ts';
import { movesOf } from './grid.ts';
import { createSolver } from './index.ts';
import { Shelf, tableBytes } from './shelf.ts';

const solver = createSolver();
const solve = async (board: Board, budget: Budget) => verified(board, await solver.solve(board, STM, budget));

/** Too little for tables, and enough for a beam some tens wide. */
const CRAMPED: Budget = { ...ENDLESS, bytes: MEGABYTE / 4 };

describe('the construction', () => {
  const fails = (board: Board): boolean => !isSolved(play(board, movesOf(board, construct(board))));

  it.each([
    [2, 2],
    [3, 2],
    [2, 3],
  ])('solves every %ix%i board', (width, height) => {
    expect(reachable(width, height).filter(({ board }) => fails(board))).toEqual([]);
  });

  it('solves scrambles of every size', () => {
    const boards = ALL_SIZES.flatMap(([width, height]) =>
      Array.from({ length: width * height <= 20 ? 20 : 1 }, (_, seed) => scramble(width, height, `${seed}`)),
    );
    expect(boards.filter(fails)).toEqual([]);
  });
});

describe('where nothing can be proved, the solver', () => {
  it('solves large boards in little memory, in far fewer moves than the construction', async () => {
    let [found, constructed] = [0, 0];
    for (const [width, height] of [
      [2, 10],
      [10, 2],
      [3, 7],
      [5, 4],
      [5, 5],
      [8, 6],
      [10, 10],
    ]) {
      const board = scramble(width, height, 'cramped');
      const { status, length } = await solve(board, CRAMPED);
      expect(status).toBe('found');
      found += length;
      constructed += construct(board).length;
    }
    expect(found / constructed).toBeLessThan(0.8);
  });

  it.each([4, 10])('answers at side %i with no time at all', async (side) => {
    expect(await solve(scramble(side, side, 'hurried'), budgetOfTicks(0))).toMatchObject({ status: 'found' });
  });

  it('solves a board of more tiles than a byte counts, in fewer moves than the construction', async () => {
    const board = scramble(13, 20, 'largest');
    expect((await solve(board, { ...ENDLESS, bytes: 2 * MEGABYTE })).length).toBeLessThan(construct(board).length);
  });

  it('gives its last beam to every thread', async () => {
    const sent: unknown[] = [];
    const threads: Threads = {
      count: 3,
      async run(task) {
        sent.push(await solver.work?.(structuredClone(task), budgetOfTicks(0).now));
        return sent.at(-1);
      },
    };
    const board = scramble(4, 5, 'threads');
    const { length } = await solve(board, { ...budgetOfTicks(400, 128 * MEGABYTE), threads });
    const paths = sent.filter((path) => Array.isArray(path));
    expect(paths.length).toBeGreaterThan(0);
    expect(length).toBeLessThanOrEqual(Math.min(...paths.map((path) => path.length)));
  });

  it('reports ever shorter solutions, and ends with the shortest', async () => {
    const reports: Progress[] = [];
    const onProgress = (progress: Progress) => reports.push(progress);
    const { length } = await solve(scramble(6, 6, 'a'), { ...ENDLESS, bytes: 4 * MEGABYTE, onProgress });
    const lengths = [...reports.map(({ best }) => best ?? Number.NaN), length];
    expect(lengths).toEqual(lengths.toSorted((a, b) => b - a));
    expect(length).toBeLessThan(lengths[0]);
  });

  it('comes near the 80 moves of a hardest 4x4, and does not call that optimal', async () => {
    const { status, length } = await solve(parseBoard(HARDEST), budgetOfTicks(500));
    expect(status).toBe('found');
    expect([80, 82, 84]).toContain(length);
  });

  it('comes within a tenth of a published 5x5 optimum', async () => {
    const [puzzle, optimum] = KORF_FELNER[0];
    const { length } = await solve(parseBoard(puzzle), budgetOfTicks(2000));
    expect(length).toBeGreaterThanOrEqual(optimum);
    expect(length).toBeLessThanOrEqual(optimum * 1.1);
  });

  it('gives hints that always come closer', async () => {
    let board = scramble(6, 3, 'hints');
    for (let left = Number.POSITIVE_INFINITY; !isSolved(board); ) {
      const { moves, length } = await solve(board, { ...CRAMPED, bytes: MEGABYTE / 64 });
      expect(length).toBeLessThan(left);
      left = length;
      board = play(board, moves.slice(0, 1));
    }
  });
});

it('names the swap that would mend an unsolvable board, as plain data', async () => {
  const board = swapTiles(parseBoard('1 2 3/4 5 6/7 0 8'), 2, 5);
  expect(structuredClone(await solver.solve(board, STM, ENDLESS))).toMatchObject({
    status: 'unsolvable',
    reason: { code: 'slide.unsolvable', params: { first: 2, second: 5 } },
  });
});

it('keeps tables between calls, and drops the least recently used to stay within its memory', () => {
  const [small, middle, large] = [2, 3, 4].map((height) => ({ width: 2, height }));
  const room = 2 * tableBytes(small);
  const shelf = new Shelf();
  const first = shelf.take(small, 3, room);
  shelf.take(middle, 5, room);
  expect(shelf.take(small, 3, room)).toBe(first);
  shelf.take(large, 7, room);
  expect([small, middle, large].map((size) => shelf.has(size, 2 * size.height - 1))).toEqual([true, false, true]);
});
