// A level that can be won without its idea has a shortcut, however long that way is.
import { expect, test } from 'vitest';
import { levels } from '../src/games/words/levels/index.ts';
import { solver } from '../src/games/words/solve/index.ts';
import { AMPLE, start } from '../src/games/words/testing/helpers.ts';
import { levelWithout } from '../src/web/games/words/editor/without.ts';

const ideas = levels.flatMap(({ slug, puzzle, needs = [] }) => needs.map((rule) => ({ slug, puzzle, rule })));

test.each(ideas)('$slug cannot be won without $rule', async ({ puzzle, rule }) => {
  const scene = start(levelWithout(start(puzzle), rule));
  expect(await solver.solve(scene, { metric: 'moves', without: rule }, AMPLE)).toEqual({ status: 'unsolvable' });
});
