import { describe, expect, test } from 'vitest';
import * as klotski from './klotski/api.ts';
import * as slide from './slide/api.ts';
import * as words from './words/api.ts';

describe.each(Object.entries({ klotski, slide, words }))('the generator of %s, called without types', (_, api) => {
  test('takes a number for the seed that its digits spell', async () => {
    expect(await api.generate({ seed: 7 })).toEqual(await api.generate({ seed: '7' }));
  });

  test.each([undefined, {}, { seed: {} }])('refuses %j, which has no seed', async (request) => {
    await expect(api.generate(request)).rejects.toMatchObject({ code: 'core.noSeed' });
  });
});
