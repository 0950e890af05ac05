import { expect, test } from 'vitest';
import { isSolved } from './board.ts';
import { lessons } from './lessons/index.ts';
import { findLevel, levels } from './levels.ts';
import { formatBoard, parseBoard, parseMoves } from './notation.ts';
import { searchShallow } from './solve/shallow.ts';
import { play } from './testing/helpers.ts';
import { solveByHand } from './testing/human.ts';

test('over a hundred different levels lead from a three-move 3x3 to a whole 5x5', () => {
  expect(new Set(levels.map(({ puzzle }) => puzzle)).size).toBe(levels.length);
  expect(levels.length).toBeGreaterThanOrEqual(100);
  expect(levels[0]).toMatchObject({ side: 3, par: 3 });
  expect(levels.at(-1)).toMatchObject({ side: 5, lesson: '5x5' });
  const sides = levels.map(({ side }) => side);
  expect(sides).toEqual(sides.toSorted());
});

test('each is won by its solution, is found by its slug and names, and has a lesson', () => {
  const taught = lessons.map(({ slug }) => slug);
  for (const level of levels) {
    const board = parseBoard(level.puzzle);
    expect(formatBoard(board)).toBe(level.puzzle);
    expect(isSolved(play(board, parseMoves(level.solution))), level.slug).toBe(true);
    for (const name of [level.slug, level.name.en, level.name.zh]) expect(findLevel(name)).toBe(level);
    expect(taught).toContain(level.lesson);
  }
});

test('a par that is called the fewest is, and takes no more than ten moves', () => {
  for (const { puzzle, par } of levels.filter(({ isOptimal }) => isOptimal)) {
    expect(searchShallow(parseBoard(puzzle), 100_000)).toHaveLength(par);
    expect(par).toBeLessThanOrEqual(10);
  }
});

test('any other leaves a fifth to spare for a player who places one tile at a time', () => {
  for (const { slug, puzzle, par } of levels.filter(({ isOptimal }) => !isOptimal)) {
    expect(par, slug).toBe(5 * Math.ceil((6 * solveByHand(parseBoard(puzzle)).length) / 25));
  }
});
