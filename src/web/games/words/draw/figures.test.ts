import { expect, test } from 'vitest';
import { parseLevel } from '../../../../games/words/notation.ts';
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
