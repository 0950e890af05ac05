import { expect, test } from 'vitest';
import { Random } from '../../../core/random.ts';
import { NOWHERE, pack } from '../engine/board.ts';
import { FACINGS, MOVES } from '../engine/lexicon.ts';
import { AMPLE, play, start, under } from '../testing/helpers.ts';
import { plainLength } from '../testing/plain-search.ts';
import { randomLevel } from '../testing/random-level.ts';
import { VERSIONS } from '../versions.ts';
import { solver } from './index.ts';
import { PackedGame } from './packed.ts';
import { Positions } from './positions.ts';
import { QuickSearch } from './quick.ts';

const solve = (level: string, algorithm = 'shortest', budget = AMPLE) =>
  solver.solve(start(level), { metric: 'moves', algorithm }, budget);

/** Raise it to search for disagreements at length. */
const ROUNDS = Number(process.env.TEST_ROUNDS ?? 1);

test.each(VERSIONS)('the packed game equals version $number, through storing, loading and taking back', (version) => {
  const random = Random.fromSeed('packed');
  for (let count = 0; count < 120 * ROUNDS; count++) {
    const level = randomLevel(random, 4, 3, version);
    const visited = [{ scene: start(level), position: 0, moves: '' }];
    const game = new PackedGame(visited[0].scene);
    const positions = new Positions(game);
    const { lexicon, pieces } = game.board;
    const relevant = (cell: number, kind: number, facing: number) =>
      pack(cell, kind, game.relevance.facing[kind] ? facing : 0);
    positions.add();
    for (let turn = 0; turn < 16; turn++) {
      const from = random.pick(visited.slice(-3));
      const input = random.below(MOVES.length);
      const [scene, moves] = [play(from.scene, MOVES[input]), from.moves + MOVES[input]];
      positions.load(from.position);
      expect(game.play(input), `${level} ${moves}`).toBe(scene.status);
      if (scene.status === 'playing') {
        const expected = scene.cells.flatMap((stack, cell) =>
          (stack ?? []).map(({ name, facing }) => relevant(cell, lexicon.kindOf(name), FACINGS.indexOf(facing))),
        );
        const found = pieces
          .filter(({ cell }) => cell !== NOWHERE)
          .map(({ cell, kind, facing }) => relevant(cell, kind, facing));
        expect(found.sort().join(), `${level} ${moves}`).toBe(expected.sort().join());
        visited.push({ scene, position: positions.add(), moves });
      }
      game.takeBack();
    }
  }
});

test.each(VERSIONS)('both searches agree with plain breadth-first search in version $number', async (version) => {
  const random = Random.fromSeed('plain');
  const compared = { solvable: 0, unsolvable: 0 };
  for (let count = 0; count < 100 * ROUNDS; count++) {
    const level = randomLevel(random, 4, 2 + (count % 2), version);
    const length = plainLength(start(level), 150);
    if (length === 'unknown') continue;
    compared[length === 'unsolvable' ? length : 'solvable']++;
    const expected = length === 'unsolvable' ? { status: length } : { status: 'optimal', length };
    expect(await solve(level), level).toMatchObject(expected);

    const quick = new QuickSearch(start(level));
    while (!quick.isDone) quick.step();
    const moves = quick.graph.solution()?.map((input) => MOVES[input]);
    expect(moves && play(start(level), moves).status, level).toBe(length === 'unsolvable' ? undefined : 'won');
  }
  expect(Math.min(compared.solvable, compared.unsolvable)).toBeGreaterThan(15);
});

const OPEN_ROOM = under(
  'CAT IS YOU',
  '. . . . . . ./. FLAG . . . . ./. . . cat . IS ./. . . . . . ./. WIN . . . . ./. . . . . . flag',
);

test('a quick answer wins, and is not called optimal without a proof', async () => {
  const answer = await solve(OPEN_ROOM, 'quick');
  expect(answer.status).toBe('found');
  expect(play(start(OPEN_ROOM), 'moves' in answer ? answer.moves : []).status).toBe('won');
});

test('running out of time or memory is unknown, never unsolvable', async () => {
  let time = 0;
  expect(await solve(OPEN_ROOM, 'shortest', { ...AMPLE, now: () => (time += 300) })).toEqual({ status: 'unknown' });
  expect(await solve(OPEN_ROOM, 'shortest', { ...AMPLE, bytes: 1000 })).toEqual({ status: 'unknown' });
});

test.each([
  ['ROCK IS KEY', { status: 'optimal', length: 1 }],
  ['cat is win', { status: 'optimal', length: 3 }],
  ['CAT IS YOU', { status: 'unsolvable' }],
])('a win without %s', async (without, answer) => {
  const level = under('CAT IS YOU, KEY IS WIN', 'key . . cat ALL . IS WIN');
  expect(await solver.solve(start(level), { metric: 'moves', without }, AMPLE)).toMatchObject(answer);
});

test('a level with no word that wins is unsolvable at once, however large', async () => {
  const room = under('CAT IS YOU, BOX IS PUSH', Array(12).fill('. box . box . box . box . cat .').join('/'));
  expect(await solve(room, 'shortest', { ...AMPLE, milliseconds: 0 })).toEqual({ status: 'unsolvable' });
});

test('a winning word that can yet turn back still counts', async () => {
  const laws = 'CAT IS YOU, TEXT ON ICE IS ROCK, ROCK NEAR CAT IS REVERT';
  const scene = play(start(`rules: 2/${under(laws, 'CAT ON KEY IS WIN+ice key . cat')}`), 'W');
  expect(scene.cells[4]?.map(({ name }) => name)).toEqual(['ice', 'rock']);
  expect(await solver.solve(scene, { metric: 'moves' }, AMPLE)).toMatchObject({ status: 'optimal', length: 2 });
});

/** A field of `side` by `side`, with units at these places. */
function field(side: number, units: Record<string, string>): string {
  const row = (y: number) => Array.from({ length: side }, (_, x) => units[`${x},${y}`] ?? '.').join(' ');
  return Array.from({ length: side }, (_, y) => row(y)).join('/');
}

test.each([
  [
    'three scattered words',
    'CAT IS YOU',
    { '3,4': 'FLAG', '16,15': 'IS', '5,16': 'WIN', '15,3': 'ROCK', '19,0': 'flag' },
  ],
  [
    'four, with a NOT',
    'CAT IS YOU, FLAG IS WIN AND STOP',
    { '3,4': 'FLAG', '16,15': 'IS', '5,16': 'NOT', '15,3': 'STOP', '19,0': 'flag' },
  ],
  [
    'a key for a door, once it can be pushed',
    'CAT IS YOU, FLAG IS WIN, KEY IS OPEN, DOOR IS SHUT AND STOP',
    {
      '3,4': 'KEY',
      '16,15': 'IS',
      '5,16': 'PUSH',
      '6,9': 'key',
      '10,0': 'flag',
      '9,0': '#',
      '11,0': '#',
      '10,1': 'door',
    },
  ],
])('the planner wins a wide field of %s in little work', (_, laws, units) => {
  const scene = start(`rules: 2/${under(laws, field(20, { ...units, '10,10': 'cat' }))}`);
  const quick = new QuickSearch(scene);
  while (!quick.isDone && quick.graph.work < 60_000) quick.step();
  expect(play(scene, quick.graph.solution()?.map((input) => MOVES[input]) ?? []).status).toBe('won');
});

test('a level that replaces its units for ever is still proved unsolvable', async () => {
  expect(await solve(under('CAT IS YOU, KEY IS BOX IS KEY', 'cat key box'))).toEqual({ status: 'unsolvable' });
});
