import { expect, test } from 'vitest';
import { parseLevel } from '../../../../games/words/notation.ts';
import { levelWithout, rulesMadeBy } from './without.ts';

test('a rule that holds from the start loses its tiles, but not those of a rule that crosses it', () => {
  const scene = parseLevel('rules: 2/. CAT ./WALL IS STOP/. YOU wall');
  expect(levelWithout(scene, 'WALL IS STOP')).toBe('rules: 2/. CAT ./. IS ./. YOU wall');
  expect(levelWithout(scene, 'WALL IS WIN')).toBe('rules: 2/. CAT ./WALL IS STOP/. YOU wall');
});

test('the rules that a solution makes include one that it breaks again', () => {
  const scene = parseLevel('CAT IS YOU/. . cat/. . WIN/ROCK IS ./. . .');
  expect(rulesMadeBy(scene, ['D', 'D'])).toEqual(['ROCK IS WIN']);
});
