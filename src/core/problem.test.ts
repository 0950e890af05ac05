import { expect, test } from 'vitest';
import { excerpt } from './problem.ts';

test.each([
  ['abc', 'abc'],
  ['abcd', 'abc…'],
  ['a\u001bc', 'a\ufffdc'],
  ['ab𠮷', 'ab𠮷'],
  ['𠮷𠮷𠮷𠮷', '𠮷𠮷𠮷…'],
  ['a\ud842', 'a\ufffd'],
])('an excerpt of %j has whole, printable characters', (text, quoted) => {
  expect(excerpt(text, 3)).toBe(quoted);
});
