import { expect, it } from 'vitest';
import { check, generate, Problem, solve } from './api.ts';

it('solves what it generates, and accepts the solution', async () => {
  const { puzzle, par } = await generate({ seed: 'a', size: { width: 4, height: 3 }, par: { min: 20, max: 24 } });
  const solution = await solve(puzzle);
  expect(solution).toMatchObject({ status: 'optimal', length: par });
  expect(check(puzzle, 'moves' in solution ? solution.moves : '')).toMatchObject({ status: 'solved', length: par });
});

it('checks in either metric', () => {
  expect(check('1 2 3/4 5 6/0 7 8', 'L2')).toMatchObject({ status: 'solved', length: 2 });
  expect(check('1 2 3/4 5 6/0 7 8', 'L2', { metric: 'mtm' })).toMatchObject({ status: 'solved', length: 1 });
});

it('rejects with a Problem what it cannot read or minimise', async () => {
  await expect(solve('1 2/3')).rejects.toBeInstanceOf(Problem);
  await expect(solve('1 2/0 3', { metric: 'mtm' })).rejects.toBeInstanceOf(Problem);
});
