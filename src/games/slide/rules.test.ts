import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DIRECTIONS, OPPOSITE } from '../../core/direction.ts';
import { lengthOf } from '../../core/game.ts';
import { parseRecord } from '../../core/parse-record.ts';
import { attempt, Problem } from '../../core/problem.ts';
import { summarize } from '../../core/replay.ts';
import { formatBoard, parseBoard } from './notation.ts';
import { slide } from './rules.ts';
import { scramble } from './scramble.ts';
import { play } from './testing/helpers.ts';

describe('a move', () => {
  it('names the way the tiles travel, and reports them nearest the gap first', () => {
    const { state, events } = slide.apply(parseBoard('1 2 3/4 5 6/0 7 8'), 'L2');
    expect(formatBoard(state)).toBe('1 2 3/4 5 6/7 8 0');
    expect(events).toEqual([{ type: 'moved', tiles: [7, 8], direction: 'L' }, { type: 'won' }]);
    expect(formatBoard(slide.apply(state, 'D').state)).toBe('1 2 3/4 5 0/7 8 6');
  });

  it.each(['L', 'U2', 'D2', 'R3'])('%s neither leaves the board nor wraps round it', (move) => {
    expect(attempt(() => slide.apply(parseBoard('1 2 3/4 5 0/7 8 6'), move))).toMatchObject({ code: 'slide.noTile' });
  });

  it('equals its single steps, is undone by its opposite, and leaves the old board as it was', () => {
    const side = fc.integer({ min: 2, max: 10 });
    const [directions, counts] = [fc.constantFrom(...DIRECTIONS), fc.integer({ min: 1, max: 4 })];
    fc.assert(
      fc.property(side, side, fc.string(), directions, counts, (width, height, seed, direction, count) => {
        const board = scramble(width, height, seed);
        const moved = attempt(() => play(board, [direction + count]));
        expect(attempt(() => play(board, Array(count).fill(direction)))).toEqual(moved);
        if (!(moved instanceof Problem)) expect(play(moved, [OPPOSITE[direction] + count])).toEqual(board);
        expect(board).toEqual(scramble(width, height, seed));
      }),
    );
  });

  it('counts tiles in stm and runs in mtm', () => {
    expect(slide.metrics.map((metric) => lengthOf(slide, ['L2', 'L', 'U', 'R3'], metric))).toEqual([7, 3]);
  });
});

// If this fails, players' saves have changed their meaning: keep the sample and add a rules version.
it('replays a frozen record the same for ever', () => {
  const record = parseRecord(
    JSON.parse(`{
      "format": 1, "id": "000102030405060708090a0b0c0d0e0f", "game": "slide", "rules": 1,
      "puzzle": "4 1 2/7 5 3/8 6 0", "options": {}, "origin": { "kind": "dealt" }, "startedAt": 1767225600000,
      "logs": [[[0, "D"], [300, ":restart"], [500, "R2"], [900, "D"], [1100, "L"], [1400, ":undo"], [1500, "D"],
        [1800, ":undo"], [1900, ":redo"], [2000, ":assist"], [2400, "L2"], [2700, "U"], [2900, "U"]]]
    }`),
  );
  expect(summarize(slide, record)).toMatchObject({
    identity: '4 1 2/7 5 3/8 6 0',
    outcome: 'won',
    assisted: true,
    restarted: true,
    totals: { stm: 8, mtm: 4 },
    milliseconds: 2600,
  });
});
