import { expect, test } from 'vitest';
import * as api from './api.ts';

const CORRIDOR = 'CAT IS YOU . FLAG IS WIN/cat . . . . . flag';

test('the library exports what it promises, and no more', () => {
  expect(Object.keys(api).sort()).toEqual(['Problem', 'check', 'generate', 'solve']);
});

test('a level is solved, and a play is read up to its first win', async () => {
  expect(await api.solve(CORRIDOR)).toEqual({ status: 'optimal', length: 6, moves: 'RRRRRR' });
  expect(api.check(CORRIDOR, 'w r6 l2')).toMatchObject({ status: 'solved', length: 7 });
  expect(api.check(CORRIDOR, 'R')).toMatchObject({
    status: 'unsolved',
    position: 'CAT IS YOU . FLAG IS WIN/. cat . . . . flag',
  });
});

test('bad input is a problem', async () => {
  await expect(api.solve('cat ./flag')).rejects.toMatchObject({ code: 'words.raggedRow' });
  await expect(api.solve(CORRIDOR, { algorithm: 'guess' })).rejects.toBeInstanceOf(api.Problem);
  expect(api.check(CORRIDOR, 'RX')).toMatchObject({ error: { code: 'words.badMove' } });
});
