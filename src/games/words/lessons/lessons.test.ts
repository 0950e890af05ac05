import { expect, test } from 'vitest';
import { judgeMoves } from '../../../core/lesson.ts';
import { words } from '../rules.ts';
import { solver } from '../solve/index.ts';
import { AMPLE, play, start } from '../testing/helpers.ts';
import { VOCABULARY_1 } from '../vocabulary.ts';
import { SPARE_MOVES } from './drill.ts';
import { lessons } from './index.ts';

const exampleOf = (slug) => lessons.find((lesson) => lesson.slug === slug).example();

test('every word of the glossary has its lesson', () => {
  const glossary = VOCABULARY_1.reserved.map((word) => word.toLowerCase());
  expect(lessons.map(({ slug }) => slug).sort()).toEqual(glossary.sort());
});

test.each(lessons)('$slug: its answer passes each drill, and a wrong one fails', async ({ slug, drills, deal }) => {
  for (let index = 0; index < drills; index++) {
    for (const seed of ['a', 'b', 'c']) {
      const drill = deal(seed, index);
      const { puzzle, solution } = drill;
      expect(puzzle.split(/[ /]/)).toContain(slug.toUpperCase());
      expect(judgeMoves(words, drill, solution).status).toBe('passed');
      expect(judgeMoves(words, drill, solution.slice(0, -1)).status).toBe('going');
    }
    // Waiting wins nothing, except where the flag comes by itself. There, the wrong answer is to go and meet it.
    const drill = deal('a', index);
    const moves = slug === 'move' && index === 0 ? [drill.puzzle.includes(':l') ? 'R' : 'D'] : [];
    moves.push(...'W'.repeat(drill.solution.length + SPARE_MOVES));
    const state = play(start(drill.puzzle), moves);
    expect(drill.judge({ start: start(drill.puzzle), moves, state }).status).toBe('failed');
  }
});

test.each(lessons)('$slug: its last drill turns on its word', async ({ slug, drills, deal }) => {
  const parOf = async (puzzle) => (await solver.solve(start(puzzle), { metric: 'moves' }, AMPLE)).length;
  const { puzzle, solution } = deal('a', drills - 1);
  expect(await parOf(puzzle)).toBe(solution.length);
  expect(await parOf(puzzle.replace(new RegExp(`\\b${slug.toUpperCase()}\\b`, 'g'), '#'))).not.toBe(solution.length);
});

test('seeds vary a drill, and a seed repeats', () => {
  const { deal } = lessons[0];
  expect(new Set([...'abcdefgh'].map((seed) => deal(seed, 1).puzzle)).size).toBeGreaterThan(4);
  expect(deal('a', 1).puzzle).toBe(deal('a', 1).puzzle);
});

test('a longer way passes too', () => {
  expect(judgeMoves(words, exampleOf('stop'), [...'LRDRRRRRUL']).status).toBe('passed');
});

test.each([
  ['sink', 'URRRR', 'You sank'],
  ['defeat', 'RR', 'is DEFEAT'],
  ['hot', 'R', 'something HOT'],
  ['not', 'RURR', 'can no longer be won'],
  ['you', 'W'.repeat(40), '6 moves are enough'],
])('a failed try at %s is told why', (slug, moves, reason) => {
  expect(judgeMoves(words, exampleOf(slug), [...moves]).reason?.en).toContain(reason);
});
