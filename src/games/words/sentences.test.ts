import { expect, test } from 'vitest';
import { idsThatAre, sentencesOf } from './sentences.ts';
import { start, under } from './testing/helpers.ts';

const read = (level: string) => sentencesOf(start(level)).map(({ words }) => words.join(' '));

test.each([
  ['CAT/IS/YOU', ['CAT IS YOU']],
  ['YOU IS CAT', []],
  ['CAT IS . YOU', []],
  ['CAT HAS WIN', []],
  ['CAT IS YOU/IS . ./WIN . .', ['CAT IS YOU', 'CAT IS WIN']],
  ['IS AND CAT IS YOU AND NOT', ['CAT IS YOU']],
  ['CAT IS KEY IS BOX', ['CAT IS KEY', 'KEY IS BOX']],
  ['CAT IS KEY AND BOX IS YOU', ['CAT IS KEY AND BOX', 'BOX IS YOU']],
  ['CAT IS NOT KEY IS WIN', ['CAT IS NOT KEY', 'NOT KEY IS WIN']],
  ['CAT ON KEY IS YOU', ['CAT ON KEY IS YOU']],
  ['NOT CAT IS YOU', ['NOT CAT IS YOU']],
  ['CAT NEAR UP IS YOU', []],
  ['CAT IS YOU AND HAS KEY', ['CAT IS YOU AND HAS KEY']],
  ['NOT LONELY CAT AND KEY ON BOX AND NEAR ICE IS WIN', ['NOT LONELY CAT AND KEY ON BOX AND NEAR ICE IS WIN']],
  ['CAT+KEY IS YOU+WIN', ['CAT IS YOU', 'CAT IS WIN', 'KEY IS YOU', 'KEY IS WIN']],
  ['CAT IS YOU ON+NEAR', ['CAT IS YOU']],
  ['CAT IS MOVE+MOVE', ['CAT IS MOVE', 'CAT IS MOVE']],
])('%s reads as %j', (level, sentences) => {
  expect(read(level)).toEqual(sentences);
});

test('overruled sentences and targets are struck out', () => {
  const level = under('BOX IS PUSH AND WIN, BOX IS KEY, BOX IS NOT PUSH AND BOX, BOX ON KEY IS NOT WIN', '.');
  expect(sentencesOf(start(level)).map(({ cancelled, struckIds }) => [cancelled, struckIds])).toEqual([
    [false, [2]],
    [true, [5, 6, 7]],
    [false, []],
    [false, []],
  ]);
});

test('a property is reported unit by unit', () => {
  expect(idsThatAre(start(under('CAT ON ICE IS YOU', 'cat cat+ice')), ['YOU', 'WIN'])).toEqual([[1], []]);
});
