import { describe, expect, test } from 'vitest';
import { versionNumberOf } from '../notation.ts';
import { words } from '../rules.ts';
import { sentencesOf } from '../sentences.ts';
import { nameIn } from '../tiles.ts';
import { VOCABULARY_1 } from '../vocabulary.ts';
import { chapters, findLevel, type Level, levels } from './index.ts';

/** The first scene, and the scene after each move of the stored solution. */
function replay(level: Level) {
  let scene = words.start(level);
  const scenes = [scene];
  for (const move of words.parseMoves(level.solution)) {
    scene = words.apply(scene, move).state;
    scenes.push(scene);
  }
  return scenes;
}

describe.each(levels)('$slug', (level) => {
  test('is won by its solution, on the move that its par names', () => {
    expect(replay(level).map(words.outcome)).toEqual([...Array(level.par).fill('playing'), 'won']);
  });

  test('is written as the game writes it, and fits a phone', () => {
    const scene = words.start(level);
    expect(words.position(scene)).toBe(level.puzzle);
    expect(Math.max(scene.width, scene.height)).toBeLessThanOrEqual(11);
  });

  test('is found by its slug and by either name', () => {
    for (const name of [level.slug, level.name.en.toUpperCase(), level.name.zh]) expect(findLevel(name)).toBe(level);
  });
});

const underRules2 = levels.filter(({ puzzle }) => versionNumberOf(puzzle) === 2);

test('there are at least forty levels under rules 1, and thirty-two under rules 2', () => {
  expect(levels.length - underRules2.length).toBeGreaterThanOrEqual(40);
  expect(underRules2.length).toBeGreaterThanOrEqual(32);
});

test.each(underRules2)('$slug names its idea, and its Chinese nudge quotes only its own tiles', (level) => {
  expect(level.needs?.length).toBeGreaterThan(0);
  const { cells, version } = words.start(level);
  const tiles = cells.flatMap((stack) => stack ?? []).map(({ name }) => nameIn(name, version.vocabulary, 'zh'));
  const quoted = level.nudge.zh.match(/(?<=“).*?(?=”)/g) ?? [];
  expect(quoted.filter((word) => !tiles.includes(word))).toEqual([]);
});

test('slugs and puzzles are distinct, and slugs suit an address', () => {
  const slugs = [...chapters, ...levels].map(({ slug }) => slug);
  expect(new Set(slugs).size).toBe(slugs.length);
  expect(slugs.filter((slug) => !/^[a-z]+(-[a-z]+)*$/.test(slug))).toEqual([]);
  expect(new Set(levels.map(({ puzzle }) => puzzle)).size).toBe(levels.length);
});

test('every word of rules 1 is in a live sentence of some solution', () => {
  const sentences = levels.flatMap(replay).flatMap(sentencesOf);
  const spoken = new Set(sentences.flatMap((sentence) => (sentence.cancelled ? [] : sentence.words)));
  const language = VOCABULARY_1.reserved;
  expect(language.filter((word) => !spoken.has(word))).toEqual([]);
});

test('every name and nudge is in English and in Chinese', () => {
  // Letter tiles are the same in both languages, so a nudge may spell with them.
  const nudges = levels.map(({ puzzle, nudge }) =>
    puzzle.includes('@') ? { ...nudge, zh: nudge.zh.replace(/[A-Z]/g, '') } : nudge,
  );
  for (const { en, zh } of [...[...chapters, ...levels].map(({ name }) => name), ...nudges]) {
    expect(en).toMatch(/^[A-Z][ -~]+$/);
    expect(zh).toMatch(/^(?=.*\p{Script=Han})[^A-Za-z]+$/u);
  }
});

test('an unknown name finds no level', () => {
  expect(findLevel('no such level')).toBeUndefined();
});
