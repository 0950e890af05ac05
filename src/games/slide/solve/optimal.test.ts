import { describe, expect, it } from 'vitest';
import type { Solver, Threads } from '../../../core/solver.ts';
import { type Board, solvedBoard } from '../board.ts';
import { generate } from '../generate.ts';
import { parseBoard } from '../notation.ts';
import { ALL_SIZES, ENDLESS, reachable, STM, verified, wander } from '../testing/helpers.ts';
import { KORF } from '../testing/published.ts';
import { createSolver } from './index.ts';
import { runPass, runSharedPass } from './pass.ts';
import { searchWithTables } from './search.ts';
import { searchShallow } from './shallow.ts';
import { Shelf } from './shelf.ts';

const shelf = new Shelf();
const solver = createSolver(shelf);
const heuristicOf = (width: number, height: number) => shelf.take({ width, height }, width * height - 1, ENDLESS.bytes);
const solve = async (board: Board, budget = ENDLESS) => verified(board, await solver.solve(board, STM, budget));

/** The boards come nearest first, so no answer is the remembered rest of the one before. */
async function mistakes(tested: Solver<Board>, boards: ReturnType<typeof reachable>): Promise<Board[]> {
  const wrong = [];
  for (const { board, distance } of boards) {
    const { status, length } = verified(board, await tested.solve(board, STM, ENDLESS));
    if (status !== 'optimal' || length !== distance) wrong.push(board);
  }
  return wrong;
}

describe('the solver proves', () => {
  it.each([
    [2, 2, 6],
    [2, 3, 21],
    [3, 2, 21],
    [3, 3, 31],
  ])('what exhaustive search finds for every %ix%i board, up to the published %i', async (width, height, most) => {
    const all = reachable(width, height);
    expect(all.at(-1)?.distance).toBe(most);
    heuristicOf(Math.min(width, height), Math.max(width, height));
    expect(await mistakes(solver, all)).toEqual([]);
    // With no tables at hand, a solver tries a slower search first.
    const sample = all.filter((_, index) => index % Math.ceil(all.length / 200) === 0);
    expect(await mistakes(createSolver(), sample)).toEqual([]);
  });

  it.each(KORF)("Korf's optimum for %s", async (puzzle, length) => {
    expect(await solve(parseBoard(puzzle))).toMatchObject({ status: 'optimal', length });
  });

  it('an easy board of any size without building tables', async () => {
    for (const [width, height] of ALL_SIZES.filter(([width, height]) => width * height > 16)) {
      const { puzzle } = await generate({ seed: 'easy', size: { width, height }, par: { min: 12, max: 12 } });
      const phases: string[] = [];
      const answer = await solve(parseBoard(puzzle), { ...ENDLESS, onProgress: ({ phase }) => phases.push(phase) });
      expect({ ...answer, phases }).toMatchObject({ status: 'optimal', length: 12, phases: [] });
    }
  });
});

describe('the tables', () => {
  it.each([
    [2, 4],
    [3, 4],
    [2, 7],
    [3, 6],
    [4, 4],
  ])('of %ix%i lead to the same lengths as a search without them', async (width, height) => {
    const heuristic = heuristicOf(width, height);
    expect(heuristic.assess(solvedBoard({ width, height })).bounds).toEqual([0, 0]);
    for (let seed = 0; seed < 10; seed++) {
      const board = wander(width, height, 32, `${seed}`);
      const { path, proved } = await searchWithTables(board, ENDLESS, heuristic);
      expect([proved, path.length]).toEqual([true, searchShallow(board, Number.POSITIVE_INFINITY)?.length]);
    }
  });
});

describe('threads', () => {
  it('once started are given the longer passes, and reach the same optimum', async () => {
    let tasks = 0;
    const threads: Threads = {
      count: 3,
      async run(task) {
        tasks++;
        return solver.work?.(structuredClone(task), ENDLESS.now);
      },
    };
    const [puzzle, length] = KORF[2];
    const { tables, assess } = heuristicOf(4, 4);
    const task = { tables, start: assess(parseBoard(puzzle)), length, milliseconds: 1 };
    expect((await runSharedPass(task, threads, (part) => runPass(part, ENDLESS.now))).path).toHaveLength(length);
    tasks = 0;
    expect(await solve(parseBoard(puzzle), { ...ENDLESS, threads })).toMatchObject({ status: 'optimal', length });
    expect(tasks).toBeGreaterThan(0);
  });

  it('share a pass with nothing left out and only its top done twice', () => {
    const [puzzle, optimum] = KORF[0];
    const { tables, assess } = heuristicOf(4, 4);
    const task = { tables, start: assess(parseBoard(puzzle)), length: optimum - 2, milliseconds: 1 };
    const alone = runPass(task, ENDLESS.now).positions;
    const shared = { ...task, shared: new Int32Array(2) };
    // The second thread runs while the first is part of the way through, and a third finds every fork taken.
    let second = 0;
    const first = runPass(shared, ENDLESS.now, (positions) => {
      if (positions > alone / 2) second ||= runPass(shared, ENDLESS.now).positions;
    }).positions;
    const top = runPass(shared, ENDLESS.now).positions;
    expect(second).toBeGreaterThan(top);
    expect(first + second - top).toBe(alone);
  });
});
