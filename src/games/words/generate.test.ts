import { expect, test } from 'vitest';
import { MOVES } from './engine/lexicon.ts';
import { generate } from './generate.ts';
import { needsRuleChange } from './generator/sealed.ts';
import { unsolve } from './generator/unsolve.ts';
import { words } from './rules.ts';
import type { Scene } from './scene.ts';
import { solver } from './solve/index.ts';
import { AMPLE, start, under } from './testing/helpers.ts';

/** Searches the plays that leave the rules as they are. To stay small, it does not tell apart where words lie. */
function canWinUnderSameRules(first: Scene) {
  const seen = new Map([[words.position(first), first]]);
  for (const scene of seen.values()) {
    for (const move of MOVES) {
      const { state, events } = words.apply(scene, move);
      if (events.some(({ type }) => type === 'rulesChanged')) continue;
      if (state.status === 'won') return true;
      const key = state.cells.map((stack) => stack?.map(({ name }) => name.replace(/[A-Z]+/, '')).join('')).join();
      if (!seen.has(key)) seen.set(key, state);
    }
  }
  return false;
}

test.each([
  [6, 10],
  [16, 18],
  [28, 36],
])('levels of par %i to %i are distinct, proved, and need a rule changed', async (min, max) => {
  const levels = await Promise.all(['a', 'b'].map((seed) => generate({ seed, par: { min, max } })));
  expect(levels[0].puzzle).not.toBe(levels[1].puzzle);
  for (const { puzzle, par } of levels) {
    expect(par).toBeGreaterThanOrEqual(min);
    expect(par).toBeLessThanOrEqual(max);
    const answer = await solver.solve(start(puzzle), { metric: 'moves' }, AMPLE);
    expect(answer).toMatchObject({ status: 'optimal', length: par });
    expect(canWinUnderSameRules(start(puzzle))).toBe(false);
  }
});

test('a seed gives the same level again, in the size asked for', async () => {
  const request = { seed: 'tall', size: { width: 7, height: 12 } };
  const level = await generate(request);
  expect(await generate(request)).toEqual(level);
  expect(start(level.puzzle)).toMatchObject(request.size);
});

test('a request that cannot be met is a problem', async () => {
  await expect(generate({ seed: '', size: { width: 3, height: 9 } })).rejects.toMatchObject({ code: 'words.badSize' });
  for (const par of [
    { min: 1, max: 2 },
    { min: 20, max: 10 },
    { min: 500, max: 600 },
  ]) {
    await expect(generate({ seed: '', par })).rejects.toMatchObject({ code: 'words.parOutOfReach' });
  }
});

test.each([
  ['WALL IS STOP', 'cat wall flag', true],
  ['WALL IS STOP', 'cat wall flag/. . .', false],
  ['WALL IS STOP AND PUSH', 'cat wall flag .', false],
  ['WALL IS DEFEAT, CAT AND FLAG IS FLOAT', 'cat wall flag', false],
  ['WALL IS HOT', 'cat wall flag', false],
  ['WALL IS HOT, CAT IS MELT', 'cat wall flag', true],
  ['WALL IS STOP AND SHUT, KEY IS OPEN', 'cat key wall flag', true],
  ['WALL IS STOP AND SHUT, KEY IS OPEN AND PUSH', 'cat key wall flag', false],
  ['WALL IS STOP, KEY IS TELE', 'cat key wall key flag', false],
])('under %s, whether %s is sealed: %s', (laws, board, isSealed) => {
  const scene = start(under(`CAT IS YOU, FLAG IS WIN, ${laws}`, board));
  expect(needsRuleChange(scene)).toBe(isSealed);
  expect(canWinUnderSameRules(scene)).toBe(!isSealed);
});

test('a word is pulled down a corridor as far as it can be pushed back', () => {
  const corridor = [0, 1, 2, 3, 4].map((x) => ({ x, y: 0 }));
  expect(unsolve(corridor, [[corridor[0]]], 2)).toEqual([[corridor[2]]]);
  expect(unsolve(corridor, [[corridor[0]]], 9)).toEqual([[corridor[3]]]);
});
