import { describe, expect, it } from 'vitest';
import { categoryOf, measures } from './progress.ts';

const play = (options, more = {}) => ({
  ...{ id: 'a', game: 'slide', origin: { kind: 'dealt' }, identity: '1 2 3/4 5 6/7 0 8', options, outcome: 'won' },
  ...{ milliseconds: 2000, totals: { stm: 10, mtm: 8 }, assisted: false, paused: false, restarted: false, ...more },
});

describe("a size's bests", () => {
  it('come from single random boards', () => {
    expect(categoryOf(play({ speed: '3x3' }))).toEqual({ key: 'numbers-3×3', name: '3×3 speed' });
    expect(categoryOf(play({ picture: 'animals/koala' }))).toEqual({ key: 'picture-3×3', name: '3×3 picture' });
  });

  it.each([{ picture: 'animals/koala', par: 4 }, { speed: 'relay-4x4', leg: 1 }, { speed: 'marathon-3x3-5' }])(
    'leave out %j',
    (options) => {
      const { key, isMixed } = categoryOf(play(options));
      expect(key).not.toMatch(/^(numbers|picture)/);
      expect(isMixed).toBe(true);
    },
  );

  it.each(['paused', 'restarted'])('take no time from a speed solve that was %s', (how) => {
    const [time] = measures();
    expect(time.of(play({ speed: '3x3' }, { [how]: true }), undefined)).toBeUndefined();
    expect(time.of(play({ picture: 'animals/koala' }, { [how]: true }), undefined)).toBe(2000);
  });
});
