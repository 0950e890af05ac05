import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRecord } from '../../../core/record.ts';
import { summarize } from '../../../core/replay.ts';
import { parseBoard } from '../notation.ts';
import { slide } from '../rules.ts';
import { attemptsAt, isNewBest, standingOf } from './attempts.ts';
import { averageOf, bestStreak, DNF } from './averages.ts';
import { formatEvent, legsOf, parseEvent } from './events.ts';
import { gridPhases, phaseAfter } from './grids.ts';
import { inSession, sittingsOf } from './sessions.ts';

let made = 0;
function played(puzzle, log, options = {}, origin = { kind: 'dealt' }) {
  const stamp = { id: `play${++made}`, startedAt: made };
  return { ...createRecord(slide, { puzzle, origin, options }, stamp), logs: [log] };
}

describe('averages', () => {
  it('drops the best and the worst of five and of twelve', () => {
    expect(averageOf([9000, 1000, 2000, 3000, 4003], 5)).toBe(3001);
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
    expect(averageOf(hundred(5), 100)).toBe(54.5);
    expect(averageOf(hundred(6), 100)).toBe(DNF);
  });

  it('drops three from each end of fifty', () => {
    expect(averageOf([0, 0, 0, ...Array(44).fill(7), DNF, DNF, DNF], 50)).toBe(7);
  });

  it('agrees with taking the extremes from the sum', () => {
    const five = fc.array(fc.nat(100_000), { minLength: 5, maxLength: 5 });
    fc.assert(
      fc.property(five, (times) => {
        const middle = times.reduce((sum, time) => sum + time) - Math.min(...times) - Math.max(...times);
        expect(averageOf(times, 5)).toBe(middle / 3);
      }),
    );
  });

  it('finds the best time and the best run of five', () => {
    const times = [50, DNF, 10, 11, 12, 13, 14, 90, 90];
    const best = (results, count) => bestStreak([results.map((result) => ({ result }))], count)?.average;
    expect([best(times, 1), best(times, 5), best(times, 12)]).toEqual([10, 12, undefined]);
    expect([best([], 1), best([DNF], 1)]).toEqual([undefined, DNF]);
  });
});

describe('events', () => {
  it.each([
    ['4x3', '4x3'],
    ['blind-20x20', '20x20'],
    ['fewest-3x3', '3x3'],
    ['relay-4x4', '4x4 3x3 2x2'],
    ['relay-3x5', '3x5 2x4 2x3 2x2'],
    ['marathon-3x3-2', '3x3 3x3'],
  ])('%s is the boards %s', (name, boards) => {
    const event = parseEvent(name);
    expect(formatEvent(event)).toBe(name);
    expect(legsOf(event).map(({ width, height }) => `${width}x${height}`)).toEqual(boards.split(' '));
  });

  it.each([
    '',
    '4',
    '1x4',
    '21x2',
    '4x4-5',
    'single-4x4',
    'relay-4x4-2',
    'marathon-4x4',
    'marathon-4x4-1',
    'marathon-4x4-101',
  ])('refuses "%s"', (name) => expect(() => parseEvent(name)).toThrow(/not an event|cannot be/));
});

describe('attempts', () => {
  const TWO_MOVES = '0 1/3 2';
  const clean = (time) => [
    [0, 'L'],
    [time, 'U'],
  ];
  const timesAt = (name, records) =>
    attemptsAt(parseEvent(name), records.map((record) => summarize(slide, record)).reverse()).map(
      ({ result }) => result,
    );

  it('counts a solve that was left, paused, restarted or helped as a DNF', () => {
    const interrupted = (action) => [[0, 'L'], [5, action], ...(action === ':restart' ? [[5, 'L']] : []), [9, 'U']];
    const logs = [clean(700), [[0, 'L']], ...[':pause', ':restart', ':assist'].map(interrupted), clean(300)];
    const records = logs.map((log) => played(TWO_MOVES, log, { speed: '2x2' }));
    expect(timesAt('2x2', records)).toEqual([700, DNF, DNF, DNF, DNF, 300]);
    const untimed = logs.map((log) => played(TWO_MOVES, log, { speed: 'fewest-2x2' }));
    expect(timesAt('fewest-2x2', untimed)).toEqual([2, DNF, 2, 2, DNF, 2]);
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

  it('puts a solve of release 0.1.0 in the main session, and calls a relay by two controls mixed', () => {
    const speed = 'marathon-2x2-2';
    const legs = [{ run: 'a' }, { run: 'b', session: 'x', control: 'keys' }, { run: 'b', leg: 1, control: 'hover' }];
    const summaries = legs.map((leg) => summarize(slide, played(TWO_MOVES, clean(1), { speed, ...leg })));
    expect(attemptsAt(parseEvent(speed), summaries).map(({ session, control }) => [session, control])).toEqual([
      ['main', undefined],
      ['x', 'mixed'],
    ]);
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

describe('sessions', () => {
  const attempts = [5, 1, 3, 4, 9, 2].map((result, at) => ({ run: `r${at}`, result, session: at === 5 ? 'b' : 'a' }));
  const resultsOf = (list) => list.map(({ result }) => result);

  it('keeps what was reset for the bests, apart from what came after, and drops what was deleted', () => {
    const clearings = [
      { kind: 'delete', runs: ['r3'] },
      { kind: 'reset', runs: ['r0', 'r1'] },
    ];
    expect(resultsOf(inSession(attempts, 'a', clearings))).toEqual([3, 9]);
    expect(sittingsOf(attempts, clearings).map(resultsOf)).toEqual([[5, 1], [3, 9], [2]]);
    expect(resultsOf(inSession(attempts, 'a', []))).toEqual([5, 1, 3, 4, 9]);
  });

  it('takes no average across two sessions', () => {
    expect(bestStreak(sittingsOf(attempts, []), 5).average).toBe(4);
  });
});

describe('grids', () => {
  const named = ({ x, y, width, height }) => `${width}x${height}@${x},${y}`;

  it('halves the longer side until a part is 5x5, and takes the first half first', () => {
    expect(gridPhases({ width: 10, height: 10 }).map(({ part, first }) => named(first ?? part))).toEqual(
      '10x5@0,0 5x5@0,0 5x5@0,0 5x5@5,0 5x5@0,5 5x5@0,5 5x5@5,5'.split(' '),
    );
    expect(gridPhases({ width: 20, height: 20 }).filter(({ first }) => !first)).toHaveLength(16);
    expect(gridPhases({ width: 3, height: 3 })).toHaveLength(1);
  });

  it('moves on once a half is sorted, and again once it is solved, and never back', () => {
    const phases = gridPhases({ width: 2, height: 4 });
    const after = (reached, text) => phaseAfter(phases, reached, parseBoard(text));
    expect([after(0, '4 5/2 1/3 0/7 6'), after(0, '4 3/2 1/5 0/7 6'), after(0, '1 2/3 4/0 5/7 6')]).toEqual([0, 1, 2]);
    expect(after(1, '4 5/2 1/3 0/7 6')).toBe(1);
  });
});
