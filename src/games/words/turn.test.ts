import { expect, test } from 'vitest';
import { Random } from '../../core/random.ts';
import { Controller } from './engine/controller.ts';
import { MOVES } from './engine/lexicon.ts';
import { formatPosition } from './notation.ts';
import { words } from './rules.ts';
import { sentencesOf } from './sentences.ts';
import { play, start, under } from './testing/helpers.ts';
import { randomLevel } from './testing/random-level.ts';
import { playTurn } from './turn.ts';
import { VERSIONS, type Version } from './versions.ts';

function* randomTurns(seed: string, levels: number, version: Version) {
  const random = Random.fromSeed(seed);
  for (let count = 0; count < levels; count++) {
    let scene = start(randomLevel(random, 4, 3, version));
    for (let turn = 0; turn < 8 && scene.status === 'playing'; turn++) {
      const move = random.pick(MOVES);
      yield { scene, move, label: `${formatPosition(scene)} ${move}` };
      scene = words.apply(scene, move).state;
    }
  }
}

const withPlugins = (version, plugins) => ({
  ...version,
  controller: new Controller(plugins, version.controller.phases),
});

test.each(VERSIONS)('the order of plugins never matters in version $number', (version) => {
  const { plugins } = version.controller;
  const others = [plugins.toReversed(), Random.fromSeed('order').shuffled(plugins)].map((list) =>
    withPlugins(version, list),
  );
  const told = ({ state, events }) => JSON.stringify([state.cells, state.status, events]);
  for (const { scene, move, label } of randomTurns('order', 100, version)) {
    const expected = told(playTurn(scene, move));
    for (const other of others) expect(told(playTurn({ ...scene, version: other }, move)), label).toBe(expected);
  }
});

test('a plugin sleeps until a rule uses one of its words', () => {
  let calls = 0;
  const scene = start(under('CAT IS YOU', 'cat KEY . IS TELE'));
  const spy = { words: ['TELE'], start: () => calls++ };
  const version = withPlugins(scene.version, [...scene.version.controller.plugins, spy]);
  const { state } = playTurn({ ...scene, version }, 'R');
  expect(calls).toBe(0);
  playTurn(state, 'W');
  expect(calls).toBe(1);
});

test.each(VERSIONS)(
  'a turn of version $number leaves its scene as it was, and cached rules equal fresh ones',
  (version) => {
    const texts = (scene: ReturnType<typeof start>) => sentencesOf(scene).map((sentence) => sentence.words.join(' '));
    for (const { scene, move, label } of randomTurns('pure', 50, version)) {
      const before = JSON.stringify(scene.cells);
      const { state } = words.apply(scene, move);
      expect(JSON.stringify(scene.cells), label).toBe(before);
      expect(texts(state), label).toEqual(texts(start(formatPosition(state))));
    }
  },
);

test('a scene shares what did not change', () => {
  const before = start(under('CAT IS YOU, ROCK IS PUSH', 'cat rock . key'));
  const after = play(before, 'R');
  expect(after.cells.flatMap((stack, cell) => (stack === before.cells[cell] ? [] : cell))).toEqual([0, 1, 2]);
  expect(after.cells[2]?.[0]).toBe(before.cells[1]?.[0]);
  expect(sentencesOf(after)).toBe(sentencesOf(before));
  expect(play(after, 'W').cells).toBe(after.cells);
});

test('events tell what happened', () => {
  const scene = start(under('CAT IS YOU, ICE IS WEAK, ICE HAS BOX, KEY IS FLAG', 'cat CAT+ice . IS WIN key'));
  expect(words.apply(scene, 'R').events).toMatchObject([
    { type: 'moved', name: 'CAT', from: 1, cell: 2 },
    { type: 'moved', name: 'cat', from: 0, cell: 1 },
    { type: 'transformed', name: 'key', into: ['flag'] },
    { type: 'destroyed', name: 'ice', cause: 'weak' },
    { type: 'made', name: 'box', cell: 1 },
    { type: 'rulesChanged', added: [{ words: ['CAT', 'IS', 'WIN'] }], removed: [] },
    { type: 'won' },
  ]);
});

const field = (cell: string, side: number) => Array(side).fill(Array(side).fill(cell).join(' ')).join('/');

test.each([
  ['doubling', under('BOX IS KEY AND ROCK, KEY AND ROCK IS BOX', 'box')],
  ['MAKE', under('BOX MAKE KEY, KEY IS ROCK', field('box', 40))],
  ['ALL', under('EMPTY IS ALL, A AND B AND C AND D AND E IS WIN', field('.', 50))],
])('runaway %s stops as too complex, and the scene before plays on', (_, level) => {
  let [before, scene] = [start(level), start(level)];
  for (let turn = 0; turn < 30 && scene.status === 'playing'; turn++) [before, scene] = [scene, play(scene, 'W')];
  expect(scene.status).toBe('tooComplex');
  expect(words.outcome(scene)).toBe('lost');
  expect(scene.cells).toBe(before.cells);
  expect(() => words.apply(scene, 'W')).toThrow(/too complex/);
  expect(words.apply(before, 'W').events).toEqual([{ type: 'tooComplex' }]);
});

test('a run with too many readings is too complex, at the start or when it forms', () => {
  const stacks = `${'A+B AND '.repeat(9)}A+B IS`;
  expect(start(`${stacks} WIN`).status).toBe('tooComplex');
  const scene = start(under('CAT IS YOU', `${stacks} . WIN cat`));
  expect([play(scene, 'L').status, play(scene, 'R').status]).toEqual(['tooComplex', 'playing']);
});

test('a long row of stacks is pushed in one turn', () => {
  const scene = start(under('CAT IS YOU, BOX IS PUSH', `cat ${'box+box+box '.repeat(60)}.`));
  expect(play(scene, 'R').cells[61]).toHaveLength(3);
});
