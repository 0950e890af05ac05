import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRecord } from '../../../core/record.ts';
import { summarize } from '../../../core/replay.ts';
import { slide } from '../rules.ts';
import { attemptsAt, isNewBest, standingOf } from './attempts.ts';
import { averageOf, bestAverageOf, bestOf, DNF } from './averages.ts';
import { formatEvent, legsOf, parseEvent } from './events.ts';
import { rowSplits } from './splits.ts';

let made = 0;
function played(puzzle, log, options = {}, origin = { kind: 'dealt' }) {
  const stamp = { id: `play${++made}`, startedAt: made };
  return { ...createRecord(slide, { puzzle, origin, options }, stamp), logs: [log] };
}

describe('averages', () => {
  it('drops the best and the worst of five and of twelve', () => {
    expect(averageOf([9000, 1000, 2000, 3000, 4001], 5)).toBe(3000);
    expect(averageOf([1, 10, 10, 10, 10, 10, 20, 20, 20, 20, 20, 999], 12)).toBe(15);
    expect(averageOf([1, 2, 3, 4], 5)).toBeUndefined();
  });

  it('takes only the latest times', () => {
    expect(averageOf([DNF, DNF, 1, 2, 3, 4, 5], 5)).toBe(3);
  });

  it('forgives as many DNFs as it drops, and no more', () => {
    const hundred = (failures) => Array.from({ length: 100 }, (_, at) => (at < failures ? DNF : at));
    expect(averageOf([DNF, 10, 20, 30, 40], 5)).toBe(30);
    expect(averageOf([DNF, 10, DNF, 30, 40], 5)).toBe(DNF);
    // 5 to 9 go as the best, which leaves 10 to 99.
    expect(averageOf(hundred(5), 100)).toBe(55);
    expect(averageOf(hundred(6), 100)).toBe(DNF);
  });

  it('agrees with taking the extremes from the sum', () => {
    const five = fc.array(fc.nat(100_000), { minLength: 5, maxLength: 5 });
    fc.assert(
      fc.property(five, (times) => {
        const middle = times.reduce((sum, time) => sum + time) - Math.min(...times) - Math.max(...times);
        expect(averageOf(times, 5)).toBe(Math.round(middle / 3));
      }),
    );
  });

  it('finds the best time and the best run of five', () => {
    const times = [50, DNF, 10, 11, 12, 13, 14, 90, 90];
    expect([bestOf(times), bestAverageOf(times, 5), bestAverageOf(times, 12)]).toEqual([10, 12, undefined]);
    expect([bestOf([]), bestOf([DNF])]).toEqual([undefined, DNF]);
  });
});

describe('events', () => {
  it.each([
    ['4x3', '4x3'],
    ['relay-4x4', '4x4 3x3 2x2'],
    ['relay-3x5', '3x5 2x4 2x3 2x2'],
    ['marathon-3x3-2', '3x3 3x3'],
  ])('%s is the boards %s', (name, boards) => {
    const event = parseEvent(name);
    expect(formatEvent(event)).toBe(name);
    expect(legsOf(event).map(({ width, height }) => `${width}x${height}`)).toEqual(boards.split(' '));
  });

  it.each(['', '4', '1x4', '21x2', '4x4-5', 'relay-4x4-2', 'marathon-4x4', 'marathon-4x4-1', 'marathon-4x4-101'])(
    'refuses "%s"',
    (name) => expect(() => parseEvent(name)).toThrow(/not an event|cannot be/),
  );
});

describe('attempts', () => {
  const TWO_MOVES = '0 1/3 2';
  const clean = (time) => [
    [0, 'L'],
    [time, 'U'],
  ];
  const timesAt = (name, records) =>
    attemptsAt(parseEvent(name), records.map((record) => summarize(slide, record)).reverse()).map(({ time }) => time);

  it('counts a solve that was left, paused, restarted or helped as a DNF', () => {
    const interrupted = (action) => [[0, 'L'], [5, action], ...(action === ':restart' ? [[5, 'L']] : []), [9, 'U']];
    const logs = [clean(700), [[0, 'L']], ...[':pause', ':restart', ':assist'].map(interrupted), clean(300)];
    const records = logs.map((log) => played(TWO_MOVES, log, { speed: '2x2' }));
    expect(timesAt('2x2', records)).toEqual([700, DNF, DNF, DNF, DNF, 300]);
  });

  it('leaves out skipped and pasted scrambles, pictures and other events', () => {
    const records = [
      played(TWO_MOVES, [], { speed: '2x2' }),
      played(TWO_MOVES, clean(1), { speed: '2x2' }, { kind: 'custom' }),
      played(TWO_MOVES, clean(2), { picture: 'animals/koala' }),
      played(TWO_MOVES, clean(3), { speed: 'relay-2x2' }),
    ];
    expect(timesAt('2x2', records)).toEqual([]);
  });

  it('calls only the latest attempt a new best, and never a repeat of its scramble', () => {
    const solve = (time, run, origin) => played(TWO_MOVES, clean(time), { speed: '2x2', run, leg: 0 }, origin);
    const records = [solve(500, 'a'), solve(300, 'b'), solve(9000, 'b', { kind: 'custom' })];
    const attempts = attemptsAt(
      parseEvent('2x2'),
      records.map((record) => summarize(slide, record)),
    );
    expect(records.map(({ id }) => isNewBest(attempts, id))).toEqual([false, true, false]);
  });

  it.each([
    ['clean', ['L'], 'dealt'],
    ['dnf', ['L', ':pause'], 'dealt'],
    ['dnf', ['L', ':restart'], 'dealt'],
    ['spoiled', [':assist'], 'dealt'],
    ['dnf', [':assist', 'L'], 'dealt'],
    ['practice', ['L', ':assist', ':pause'], 'branch'],
  ])('stands as %s after %j, when %s', (standing, actions, kind) => {
    const log = actions.map((action) => [0, action]);
    expect(standingOf([summarize(slide, played(TWO_MOVES, log, { speed: '2x2' }, { kind }))], log)).toBe(standing);
  });

  it('adds up the boards of a marathon, and needs them all', () => {
    const speed = 'marathon-2x2-2';
    const records = [
      played(TWO_MOVES, clean(100), { speed, run: 'a', leg: 0 }),
      played(TWO_MOVES, clean(250), { speed, run: 'a', leg: 1 }),
      played(TWO_MOVES, clean(100), { speed, run: 'b', leg: 0 }),
      played(TWO_MOVES, [], { speed, run: 'b', leg: 1 }),
    ];
    expect(timesAt(speed, records)).toEqual([350, DNF]);
  });
});

describe('row splits', () => {
  const COLUMN = '1 0/3 2/5 4/7 6';
  const timed = (...actions) => actions.map((action, at) => [100 * at * at, action]);

  it('times each row, and the last two together', () => {
    expect(rowSplits(played(COLUMN, timed('R', 'L', 'U', 'U', 'U')))).toEqual([400, 500, 700]);
  });

  it('gives no time to rows that one push finishes, and starts again at a restart', () => {
    expect(rowSplits(played(COLUMN, timed('R', 'L', 'U3')))).toEqual([400, 0, 0]);
    expect(rowSplits(played(COLUMN, timed('U', ':restart', 'U', 'U2')))).toEqual([300, 500, 0]);
  });
});
