import { expect, test } from 'vitest';
import { isSolved } from './board.ts';
import { findLevel, levels } from './levels.ts';
import { parseBoard } from './notation.ts';
import { klotski } from './rules.ts';
import { solver } from './solve/index.ts';
import { AMPLE, play } from './testing/helpers.ts';
import { plainLength } from './testing/plain-search.ts';

const inGroup = (group: string) => levels.filter((level) => level.group === group);
const parsOf = (group: string) => inGroup(group).map((level) => level.par);

test.each(levels)('$slug has par $par by the solver and by a plain search', async ({ puzzle, par }) => {
  const board = parseBoard(puzzle);
  expect(await solver.solve(board, { metric: 'moves' }, AMPLE)).toMatchObject({ status: 'optimal', length: par });
  expect(plainLength(board, 'moves')).toBe(par);
  expect(klotski.identity(board)).toBe(puzzle);
});

test('twelve beginners’ levels rise from par 3 to 30', () => {
  const pars = parsOf('beginner');
  expect([pars.length, pars[0], pars.at(-1)]).toEqual([12, 3, 30]);
  expect(pars.filter((par, index) => par <= pars[index - 1])).toEqual([]);
});

test('the tutorial is a slide, a corner and the escape', () => {
  expect(isSolved(play(parseBoard(levels[0].puzzle), ['fL', 'eDR', 'XDDD']))).toBe(true);
});

test('the campaign keeps its order and stars', () => {
  expect(inGroup('campaign').map(({ name, stars }) => `${name.zh}${stars}`)).toEqual(
    '横刀立马1 指挥若定2 近在咫尺2 过五关3 兵分三路3 围而不歼4 捷足先登4 四路进兵5'.split(' '),
  );
});

test('the other classics are sorted by par', () => {
  expect(parsOf('classic')).toEqual(parsOf('classic').toSorted((one, other) => one - other));
});

test('no level repeats another, even in a mirror', () => {
  const images = levels.map(({ puzzle }) => {
    const mirrored = parseBoard(puzzle.replace(/[^/]+/g, (row) => [...row].reverse().join('')));
    return [puzzle, klotski.identity(mirrored)].sort()[0];
  });
  expect(new Set(images).size).toBe(levels.length);
});

test('every level is found by its slug and by both names', () => {
  for (const level of levels) {
    for (const name of [level.slug, level.name.en.toUpperCase(), ` ${level.name.zh} `]) {
      expect(findLevel(name)).toBe(level);
    }
  }
  expect(findLevel('小燕出巢')?.name.zh).toBe('瓮中之鳖');
  expect(findLevel('constructor')).toBeUndefined();
});
