import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Random } from './random.ts';

it('gives the reference outputs of xoshiro128**', () => {
  const random = new Random([1, 2, 3, 4]);
  expect(Array.from({ length: 10 }, () => random.nextUint32())).toEqual([
    11520, 0, 5927040, 70819200, 2031721883, 1637235492, 1287239034, 3734860849, 3729100597, 4258142804,
  ]);
});

// Every stored record depends on these. If this fails, the change is wrong, not the test.
it('seeds, draws and shuffles as it always has', () => {
  const random = Random.fromSeed('几步 fewmoves');
  expect({
    state: random.state,
    below: [random.below(7), random.below(1000), random.below(3e9)],
    shuffled: random.shuffled([...'IJLOSTZ']).join(''),
  }).toEqual({
    state: [4136306604, 1856459049, 2588598309, 3675380245],
    below: [6, 630, 2023868088],
    shuffled: 'TZLOISJ',
  });
});

it('goes on from a saved state as if it had never stopped', () => {
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: 1, max: 2 ** 32 }), (seed, bound) => {
      const random = Random.fromSeed(seed);
      expect(random.below(bound)).toBeLessThan(bound);
      expect(new Random(random.state).nextUint32()).toBe(random.nextUint32());
    }),
  );
});

it('deals every order equally often, even from neighbouring seeds', () => {
  const counts = new Map<string, number>();
  for (let seed = 0; seed < 24_000; seed++) {
    const order = Random.fromSeed(String(seed))
      .shuffled([...'abcd'])
      .join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  expect(counts.size).toBe(24);
  // The 99.9th percentile at 23 degrees of freedom.
  expect(chiSquared).toBeLessThan(49.73);
});

it('refuses to pick from nothing', () => {
  expect(() => Random.fromSeed('').pick([])).toThrow(RangeError);
});
