import { expect, test } from 'vitest';
import type { Options } from '../../core/game.ts';
import type { Log } from '../../core/log.ts';
import { createRecord } from '../../core/record.ts';
import { blocks } from './rules.ts';
import { markAtLines, scoreAt, splitPoints, tallyOf } from './tally.ts';

test('counts keys, clean pieces and clears, and times a piece that locks by itself', () => {
  const options = { mode: 'practice', queue: 'II', field: '###....###/###....###', softDrop: 0 };
  // The first I wastes a turn each way. The second lands at 1000 ms, and locks in the 500th millisecond after.
  const log: Log = [
    [100, '+cw'],
    [150, '+ccw'],
    [200, '+hard'],
    [1000, '+soft'],
    [1010, '-soft'],
    [9000, ':pause'],
  ];
  const record = createRecord(blocks, { puzzle: 'seed', origin: { kind: 'dealt' }, options }, { id: '', startedAt: 0 });
  const tally = tallyOf({ ...record, logs: [log] });
  expect(tally).toMatchObject({ keys: 4, cleanPieces: 1, clears: [{ lines: 1 }, { lines: 1, perfect: true }] });
  expect([1, 2, 3].map((lines) => markAtLines(tally, lines)?.time)).toEqual([200, 1501, undefined]);
  expect([199, 200].map((time) => scoreAt(tally, time))).toEqual([0, 100 + 2 * 19]);
});

const practise = (options: Options, moves: string) =>
  tallyOf({
    ...createRecord(blocks, { puzzle: 'seed', origin: { kind: 'dealt' }, options }, { id: '', startedAt: 0 }),
    logs: [moves.split(' ').map((move, at) => [at, move])],
  });

test('a piece that was undone leaves no clear and no finesse behind, unless it is redone', () => {
  const options = { mode: 'practice', queue: 'II', field: '###....###/###....###' };
  const tally = practise(options, '+hard +hard undo undo +hard +hard undo');
  expect(tally).toMatchObject({ keys: 4, cleanPieces: 1, clears: [{ lines: 1 }], marks: [{ time: 4 }] });
  expect(practise(options, '+hard +hard undo redo').clears).toHaveLength(2);
});

test('an imported game has no count of keys, since only its holds are presses', () => {
  const tally = practise({ mode: 'practice', imported: 'sprint', queue: 'OI' }, '+hold put:3,3,0,none,0');
  expect(tally).toMatchObject({ keys: undefined, cleanPieces: 1 });
});

test.each([
  [0, []],
  [18, [5, 10, 15, 18]],
  [40, [10, 20, 30, 40]],
  [150, [50, 100, 150]],
  [1000, [250, 500, 750, 1000]],
])('%i lines are split at %j', (lines, points) => {
  expect(splitPoints(lines)).toEqual(points);
});
