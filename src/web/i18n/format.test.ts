import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { formatCount } from './format.ts';

vi.mock('./language.ts', () => ({}));

test('a count reads as Intl writes it, in both languages', () => {
  fc.assert(
    fc.property(fc.oneof(fc.nat(20_000), fc.maxSafeInteger()), fc.constantFrom('en', 'zh-Hans'), (count, locale) => {
      expect(formatCount(count)).toBe(count.toLocaleString(locale));
    }),
  );
});
