import { expect, it } from 'vitest';
import { createRecord } from '../../../core/record.ts';
import { stagesOf } from '../method/index.ts';
import { formatBoard, parseBoard } from '../notation.ts';
import { slide } from '../rules.ts';
import { scramble } from '../scramble.ts';
import { solveByHand } from '../testing/human.ts';
import { splitsOf, stretchesOf } from './splits.ts';
import { costliestStage, judgeSplit, stageMeans } from './stages.ts';

const played = (puzzle, log) => ({
  ...createRecord(slide, { puzzle, origin: { kind: 'dealt' } }, { id: '', startedAt: 0 }),
  logs: [log],
});
const nameOf = ({ line }) => (line ? `${line.kind} ${line.number}` : 'last');

/** Each U brings one row home. */
const COLUMN = '1 0/3 2/5 4/7 6/9 8';
const figuresOf = (...log) =>
  splitsOf(played(COLUMN, log)).splits.map(({ milliseconds, stm, pauses, paused }) => [
    milliseconds,
    stm,
    pauses,
    paused,
  ]);

it('times each line, and counts a wait of three times the usual as a pause of the line that follows it', () => {
  expect(figuresOf([0, 'R'], [100, 'L'], [200, 'U'], [900, 'U'], [1000, 'U'], [1299, 'U'])).toEqual([
    [200, 3, 0, 0],
    [700, 1, 1, 700],
    [399, 2, 0, 0],
  ]);
  expect(figuresOf([0, 'U'], [500, 'U'], [1000, 'U'], [2000, 'U']).map(([, , pauses]) => pauses)).toEqual([0, 0, 0]);
});

it('shares one push among its lines, drops what was undone, and starts again at a restart', () => {
  expect(figuresOf([0, 'R'], [50, ':undo'], [80, 'U4']).map(([time, stm]) => [time, stm])).toEqual([
    [0, 1],
    [0, 1],
    [0, 2],
  ]);
  const { looking, splits } = splitsOf(
    played(COLUMN, [
      [0, 'U'],
      [100, ':restart'],
      [400, 'U'],
      [450, 'U3'],
    ]),
  );
  expect([looking, ...splits.map(({ milliseconds }) => milliseconds)]).toEqual([300, 0, 50, 0]);
});

it.each([
  [{}, 'row 1,row 2,row 3,column 1,column 2,last'],
  [{ isFringe: true }, 'row 1,column 1,row 2,column 2,row 3,last'],
  [{ isFringe: true, isBackwards: true }, 'row 1,column 1,row 2,column 2,row 3,last'],
])('follows a player with the habits %j', (habits, order) => {
  const start = scramble(5, 5, 'habits');
  const moves = solveByHand(start, habits);
  const stretches = stretchesOf(start, moves);
  expect(String(stretches.map(nameOf))).toBe(order);
  expect(stretches.reduce((sum, { stm }) => sum + stm, 0)).toBe(moves.length);
});

it('is not misled by a row that was whole by chance, nor by a short cut through a finished one', () => {
  const lengthsOf = (moves) => stretchesOf(parseBoard(COLUMN), [...moves]).map(({ stm }) => stm);
  expect(lengthsOf('UDRLRLRLRLUUUU')).toEqual([11, 1, 2]);
  expect(lengthsOf('UDUUUU')).toEqual([1, 3, 2]);
});

it('finds nothing to save in the method’s own moves', () => {
  const start = scramble(5, 4, 'own');
  const log = stagesOf(start).flatMap(({ moves }) => moves.map((move) => [0, move]));
  const splits = splitsOf(played(formatBoard(start), log)).splits.map(judgeSplit);
  expect(splits.map(({ best }) => best)).toEqual(splits.map(({ stm }) => stm));
});

it('blames the stage that loses most time, and not the longest', () => {
  const solve = (paused) => [
    { cells: [0, 1], milliseconds: 3000, paused: 0, stm: 30, best: 28 },
    { cells: [2, 3], milliseconds: 1000 + paused, paused, stm: 10, best: 7 },
  ];
  // At 100 ms a move, the first loses 200 ms, and the second 300 ms and its pauses.
  expect(costliestStage(stageMeans([solve(400), solve(600)]))).toMatchObject({
    sample: { cells: [2, 3] },
    solves: 2,
    milliseconds: 1500,
    paused: 500,
    extra: 3,
    cost: 800,
  });
});
