import { expect, test } from 'vitest';
import * as api from './api.ts';

test('the library exports what it promises, and no more', () => {
  expect(Object.keys(api).sort()).toEqual(['Problem', 'check', 'fromCode', 'generate', 'solve', 'toCodes']);
});

test('a solution to a coded board passes the check', async () => {
  const puzzle = api.fromCode('4WVE1');
  const solution = await api.solve(puzzle, { metric: 'steps' });
  expect(solution).toMatchObject({ status: 'optimal', length: 116 });
  const moves = 'moves' in solution ? solution.moves : '';
  expect(api.check(puzzle, moves, { metric: 'steps' })).toMatchObject({ status: 'solved', length: 116 });
  expect(api.toCodes(puzzle)).toEqual({ common: '1A9BF0C00', short: '4WVE1' });
});

test('bad input is a problem', async () => {
  await expect(api.solve('abc/de')).rejects.toBeInstanceOf(api.Problem);
  await expect(api.solve('X..', { metric: 'miles' })).rejects.toMatchObject({ code: 'core.unknownChoice' });
  expect(() => api.fromCode('nonsense')).toThrow(api.Problem);
  expect(api.check('X..', 'XL')).toMatchObject({ status: 'illegal', length: 0 });
  expect(api.toCodes('X..')).toBeUndefined();
});
