import { describe, expect, test } from 'vitest';
import { words } from '../rules.ts';
import { sentencesOf } from '../sentences.ts';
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

test('there are at least forty levels in five chapters', () => {
  expect(levels.length).toBeGreaterThanOrEqual(40);
  expect(chapters.length).toBeGreaterThanOrEqual(5);
});

test('slugs and puzzles are distinct, and slugs suit an address', () => {
  const slugs = [...chapters, ...levels].map(({ slug }) => slug);
  expect(new Set(slugs).size).toBe(slugs.length);
  expect(slugs.filter((slug) => !/^[a-z]+(-[a-z]+)*$/.test(slug))).toEqual([]);
  expect(new Set(levels.map(({ puzzle }) => puzzle)).size).toBe(levels.length);
});

test('every word of the language is in a live sentence of some solution', () => {
  const sentences = levels.flatMap(replay).flatMap(sentencesOf);
  const spoken = new Set(sentences.flatMap((sentence) => (sentence.cancelled ? [] : sentence.words)));
  const language = VOCABULARY_1.reserved;
  expect(language.filter((word) => !spoken.has(word))).toEqual([]);
});

test('every name and nudge is in English and in Chinese', () => {
  const texts = [...chapters.map(({ name }) => name), ...levels.flatMap(({ name, nudge }) => [name, nudge])];
  for (const { en, zh } of texts) {
    expect(en).toMatch(/^[A-Z][ -~]+$/);
    expect(zh).toMatch(/^(?=.*\p{Script=Han})[^A-Za-z]+$/u);
  }
});

test('an unknown name finds no level', () => {
  expect(findLevel('no such level')).toBeUndefined();
});
