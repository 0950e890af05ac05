import { expect, it } from 'vitest';
import { check, generate, Problem, review, solve } from './api.ts';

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

it('solves, checks and reviews towards any goal', async () => {
  const [puzzle, goal] = ['1 2 0/3 4 5/6 7 8', '0 1 2/3 4 5/6 7 8'];
  expect(await solve(puzzle, { goal, metric: 'mtm' })).toEqual({ status: 'optimal', length: 1, moves: 'R2' });
  expect(check(puzzle, 'R2', { goal })).toMatchObject({ status: 'solved', position: goal });
  expect(await review(puzzle, 'UDR2', { goal })).toMatchObject({ best: 2, lost: [2, 0, 0, 0] });
  expect(check(puzzle, 'R2', { goal: '0 1/1 2' })).toMatchObject({
    status: 'invalid',
    error: { code: 'slide.badGoal' },
  });
});

it('rejects with a Problem what it cannot read or minimise', async () => {
  await expect(solve('1 2/3')).rejects.toBeInstanceOf(Problem);
  await expect(solve('1 2/0 3', { metric: 'steps' })).rejects.toBeInstanceOf(Problem);
});

it('solves in stages, and reviews either way', async () => {
  const puzzle = '1 2 3/4 0 6/7 5 8';
  expect(await solve(puzzle, { algorithm: 'method' })).toMatchObject({
    moves: 'UL',
    stages: [
      { tiles: [1], moves: '' },
      { tiles: [2, 3], moves: '' },
      { tiles: [4, 5, 6, 7, 8], moves: 'UL' },
    ],
  });
  expect(await review(puzzle, 'RLUL')).toMatchObject({ best: 2, lost: [2, 0, 0, 0] });
  expect(await review(puzzle, 'DUUL', { algorithm: 'method' })).toMatchObject({
    best: 2,
    lost: [2, 0, 0, 0],
    better: ['U', null, null, null],
    stages: [{ moves: 'DU2L', lost: 2 }],
  });
  await expect(review(puzzle, 'UU', { algorithm: 'method' })).rejects.toBeInstanceOf(Problem);
});
