import { expect, test } from 'vitest';
import { parseLevel } from '../../../games/words/notation.ts';
import { seenAt, traitsOf } from './traits.ts';

test('the board may be YOU, but not where LEVEL is only a noun', () => {
  const [newer, older] = ['rules: 2/', ''].map((header) => traitsOf(parseLevel(`${header}LEVEL IS YOU/ROCK IS STOP`)));
  expect(newer).toMatchObject({ hasYou: true, level: ['YOU'] });
  expect(older).toMatchObject({ hasYou: false, level: [] });
});

test('what is hidden cannot be found by a tap', () => {
  const scene = parseLevel('rules: 2/ROCK IS HIDE/grass+rock . .');
  expect(seenAt(scene, { x: 0, y: 1 })).toMatchObject([{ name: 'grass' }]);
});
