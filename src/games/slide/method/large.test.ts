import { expect, it } from 'vitest';
import { type Board, isSolved, solvedBoard } from '../board.ts';
import { formatBoard, parseBoard, parseMoves } from '../notation.ts';
import { scramble } from '../scramble.ts';
import { play } from '../testing/helpers.ts';
import { method, stagesOf } from './index.ts';

it.each([
  [20, 20],
  [20, 2],
  [2, 20],
  [6, 19],
])('solves %dx%d a stage at a time, and no stage moves the tiles of an earlier one', (width, height) => {
  let board = parseBoard(formatBoard(scramble(width, height, 'large')));
  const placed = [];
  for (const { tiles, moves } of stagesOf(board)) {
    board = play(board, moves);
    placed.push(...tiles);
    expect(placed.filter((tile) => board.tiles[tile - 1] !== tile)).toEqual([]);
  }
  expect(isSolved(board)).toBe(true);
});

it('fetches the gap from the far corner for a pair that lies at home, but swapped', async () => {
  const { tiles, ...size } = solvedBoard({ width: 14, height: 14 });
  const board: Board = { ...size, tiles: tiles.with(12, 14).with(13, 13).with(100, 102).with(101, 101) };
  const { stage } = await method.stage(board);
  expect(stage.tiles).toEqual([13, 14]);
  expect(play(board, stage.moves).tiles.slice(0, 14)).toEqual(tiles.slice(0, 14));
});

it('declines to judge the moves of a board of over 100 cells', () => {
  const end = solvedBoard({ width: 11, height: 11 });
  expect(() => method.judge([play(end, parseMoves('R')), end], ['L'])).toThrow('up to 100 cells');
});
