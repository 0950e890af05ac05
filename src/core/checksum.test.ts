import { expect, it } from 'vitest';
import { checksum } from './checksum.ts';

it('gives the published values of FNV-1a', () => {
  expect(['', 'a', 'foobar'].map(checksum)).toEqual(['811c9dc5', 'e40c292c', 'bf9cf968']);
});
