import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Log } from '../../core/log.ts';
import { applyTimedEntry } from '../../core/replay.ts';
import { nextDeadline } from './clock.ts';
import { fits } from './field.ts';
import { handlingMove } from './handling-move.ts';
import { type BlocksOptions, CLASSIC_MODES, MODERN_MODES, resolveOptions } from './options.ts';
import { lowestRow } from './pieces.ts';
import { blocks } from './rules.ts';
import type { BlocksEvent, BlocksState } from './state.ts';
import { anyLog, Game, setupOf } from './testing.ts';

/** How far a script moves the piece to the right, on a field too wide for it to meet a wall by accident. */
function travel(handling: Partial<BlocksOptions>, script: string): number {
  const game = new Game({ mode: 'easy', width: 40, das: 100, arr: 20, ...handling });
  const { x } = game.piece;
  return game.play(script).piece.x - x;
}

test.each([83, 90])('a delay of %i ms first repeats in exactly that millisecond', (das) => {
  expect(travel({ das }, `+right ${das}`)).toBe(1);
  expect(travel({ das }, `+right ${das + 1}`)).toBe(2);
});

test.each([
  ['a hold repeats at its rate', {}, '+right 161', 5],
  ['two taps in one millisecond both count', {}, 'right right', 2],
  ['a tap is one cell even with no delay', { das: 0, arr: 0 }, 'right 50', 1],
  ['the later of two held directions wins', {}, '+right 50 +left 121', 1 - 3],
  ['a tap the other way leaves a held key charged', {}, '+right 50 +left 100 -left 1', 1 - 1 + 1],
  ['a tap the other way leaves a held key repeating', {}, '+right 101 left 40', 2 - 1 + 2],
  ['with cancelling, it charges again', { dasCancel: true }, '+right 101 left 100', 2 - 1],
  ['with cancelling, it then repeats', { dasCancel: true }, '+right 101 left 101', 2 - 1 + 1],
  ['releasing the earlier key disturbs nothing', { dasCancel: true }, '+left +right 50 -left 51', -1 + 2],
  ['a fraction of a delay waits for the next millisecond', { das: 100.001 }, '+right 101', 1],
  ['repeats at 100, 112.5 and 125 ms do not drift', { arr: 12.5 }, '+right 126', 4],
  ['the second of them comes in millisecond 113', { arr: 12.5 }, '+right 113', 2],
  ['several repeats can share a millisecond', { arr: 0.25 }, '+right 102', 1 + 1 + 4],
  ['a turn on the way does not cut the repeat', { dcd: 50 }, '+right 110 cw ccw 11', 3],
  ['a release with no press does nothing', {}, '-left -soft -hard 300', 0],
])('%s', (_, handling, script, cells) => {
  expect(travel(handling, script)).toBe(cells);
});

test('a rate of 0 goes to the wall, and the charge carries over to the next piece', () => {
  const game = new Game({ mode: 'practice', queue: 'TT', das: 100, arr: 0 });
  expect(game.play('+left 101').piece.x).toBe(0);
  expect(game.play('hard 1').piece.x).toBe(0);
});

test('a direction held against the wall waits out the cut after a new piece, and after a turn', () => {
  const game = new Game({ mode: 'practice', queue: 'TT', das: 100, arr: 0, dcd: 50 });
  expect(game.play('+left 200 hard 50').piece.x).toBe(3);
  expect(game.play('1').piece.x).toBe(0);
  expect(game.play('10 cw 50').piece.x).toBe(0);
  expect(game.play('1').piece.x).toBe(-1);
});

test.each([
  ['without IRS, nothing', {}, '+cw hard', 'L0'],
  ['a turn key turns it', { irs: true }, '+cw hard', 'L1'],
  ['one that was let go does not', { irs: true }, '+cw -cw hard', 'L0'],
  ['two add up', { irs: true }, '+cw +half hard', 'L3'],
  ['the piece from the hold is turned too', { irs: true }, '+ccw hold', 'L3'],
  ['the hold key swaps it', { ihs: true }, '+hold hard', 'T0'],
  ['the swap comes first, and one turn after it', { irs: true, ihs: true }, '+hold +cw hard', 'T1'],
])('keys that are down as a piece enters: %s', (_, handling, script, expected) => {
  const { piece } = new Game({ mode: 'practice', queue: 'TLJ', ...handling }).play(script);
  expect(piece.kind + piece.orientation).toBe(expected);
});

test('a player brings all of their handling to a match, and the short form of the move turns the rest off', () => {
  const own = { das: 116.667, arr: 0, dcd: 16.667, ihs: true };
  const game = new Game({ mode: 'versus' }).play(handlingMove(resolveOptions(own)));
  expect(game.state.options).toEqual(resolveOptions({ mode: 'versus', ...own }));
  expect(game.play('handling:167,33,33,0,100').state.options).toEqual(resolveOptions({ mode: 'versus' }));
});

test('a soft drop takes its milliseconds a row and scores each', () => {
  const game = new Game({ mode: 'sprint', softDrop: 25 }).play('+soft 101 -soft 100');
  expect([lowestRow(game.piece), game.state.totals.score]).toEqual([14, 5]);
  expect(lowestRow(new Game({ mode: 'sprint', softDrop: 0 }).play('+soft').piece)).toBe(0);
});

test('a clock that does not move leaves the very same state', () => {
  const { state } = new Game({ mode: 'sprint' }).play('10');
  expect(blocks.advance(state, 10).state).toBe(state);
  expect(blocks.advance(state, nextDeadline(state) - 1).state.piece).toBe(state.piece);
  expect(blocks.advance(state, nextDeadline(state)).state.piece).not.toBe(state.piece);
});

/** Plays a log as a page would: the clock also stops at the end of each frame. */
function playInFrames(start: BlocksState, log: Log, frameEnd: (frame: number) => number) {
  let state = start;
  const events: BlocksEvent[] = [];
  const run = (time: number, action = ':pause'): void => {
    const step = applyTimedEntry(blocks, state, [time, action]);
    state = step.state;
    events.push(...step.events);
  };
  let frame = 1;
  for (const [time, action] of log) {
    for (; frameEnd(frame) < time; frame++) run(Math.floor(frameEnd(frame)));
    run(time);
    if (!state.ending) run(time, action);
  }
  return { state, events };
}

const anyTime = (most: number) =>
  fc.oneof(
    fc.nat(most),
    fc.nat(most * 1000).map((micro) => micro / 1000),
  );

const anyOptions = fc.record({
  mode: fc.constantFrom(...CLASSIC_MODES, ...MODERN_MODES),
  level: fc.integer({ min: 1, max: 20 }),
  fall: fc.integer({ min: 100, max: 300 }),
  das: anyTime(200),
  arr: anyTime(40),
  softDrop: anyTime(40),
  dcd: anyTime(60),
  irs: fc.boolean(),
  ihs: fc.boolean(),
  dasCancel: fc.boolean(),
});

test('the same keys give the same game at 30, 60, 120 and 144 Hz, with dropped frames and with none', () => {
  const steady = [30, 60, 120, 144, 1000].map((hertz) => (frame: number) => (frame * 1000) / hertz);
  const stuttering = (frame: number): number => frame * 16.7 + Math.floor(frame / 7) * 430;
  fc.assert(
    fc.property(anyOptions, anyLog(400), (options, log) => {
      const start = blocks.start(setupOf(options));
      const expected = playInFrames(start, log, () => Infinity);
      for (const frames of [...steady, stuttering]) expect(playInFrames(start, log, frames)).toEqual(expected);
    }),
    { numRuns: 40 },
  );
});

test('whatever is pressed, the piece has room and no cell is made or lost', () => {
  fc.assert(
    fc.property(anyOptions, anyLog(400), (options, log) => {
      const { field, piece, totals, rubble } = playInFrames(blocks.start(setupOf(options)), log, () => Infinity).state;
      expect(field.rows.join('').replaceAll('.', '')).toHaveLength(
        4 * totals.pieces + 9 * rubble.drawn - field.width * totals.lines,
      );
      expect(!piece || fits(field, piece)).toBe(true);
    }),
  );
});
