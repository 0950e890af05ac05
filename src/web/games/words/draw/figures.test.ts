import { expect, test } from 'vitest';
import { parseLevel } from '../../../../games/words/notation.ts';
import { LOOKS } from '../../../../games/words/vocabulary.ts';
import { figuresOf } from './figures.ts';

const [UP, RIGHT, DOWN, LEFT] = [1, 2, 4, 8];
const looksOf = (text, name) => figuresOf(parseLevel(text)).flatMap(({ look }) => (look.name === name ? look : []));
const joinsOf = (text, name) => looksOf(text, name).map(({ joins }) => joins);

test('a wall joins walls only, and never round the end of a row', () => {
  expect(joinsOf('water wall wall/wall wall #', 'wall')).toEqual([RIGHT + DOWN, LEFT, RIGHT, UP + LEFT]);
});

test('an edge joins other edges and the frame', () => {
  expect(joinsOf('# # ./. . .', '#')).toEqual([UP + RIGHT + LEFT, UP + LEFT]);
});

test('words are lit, idle or struck, and one that also serves a live sentence stays lit', () => {
  const text = 'ROCK IS PUSH ./IS . . WIN/NOT . . ./PUSH . . .';
  const statesOf = (name) => looksOf(text, name).map(({ state }) => state);
  expect(['ROCK', 'PUSH', 'WIN'].map(statesOf)).toEqual([['live'], ['struck', 'live'], ['idle']]);
});

test('HIDE hides a thing from the player, and not from its maker', () => {
  const scene = parseLevel('rules: 2/ROCK IS HIDE/rock . .');
  const rocks = (isDraft) => figuresOf(scene, isDraft).filter(({ look }) => look.name === 'rock');
  expect([rocks(false), rocks(true)]).toMatchObject([[], [{ isFaint: true }]]);
});

test('every look but HIDE marks its unit', () => {
  for (const word of LOOKS.filter((one) => one !== 'HIDE')) {
    expect(looksOf(`rules: 2/ROCK IS ${word}/rock . .`, 'rock')[0].marks).toEqual([word]);
  }
});

test('a thing that has no face points the way that it looks, where a rule asks', () => {
  const points = (rule) => looksOf(`rules: 2/${rule}/rock star . . .`, 'rock')[0].pointing;
  const rules = ['ROCK SEEING STAR IS WIN', 'STAR FACEDBY ROCK IS WIN', 'STAR SEEING ROCK IS WIN'];
  expect(rules.map(points)).toEqual([true, true, false]);
});
