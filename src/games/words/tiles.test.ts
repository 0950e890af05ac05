import { expect, test } from 'vitest';
import { DRAWN_NOUNS, nameIn, WORDS_BY_CHINESE } from './tiles.ts';
import { VOCABULARY_1, VOCABULARY_2 } from './vocabulary.ts';

test('no two words share a Chinese tile', () => {
  expect(WORDS_BY_CHINESE.size).toBe(DRAWN_NOUNS.size + VOCABULARY_2.reserved.length);
});

test('a word that only a later version reserves is spelt as its maker wrote it', () => {
  expect([VOCABULARY_1, VOCABULARY_2].map((words) => nameIn('FALL', words, 'zh'))).toEqual(['FALL', '下落的']);
});
