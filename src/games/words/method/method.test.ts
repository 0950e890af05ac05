import { expect, test } from 'vitest';
import { levels } from '../levels/index.ts';
import { play, start, under } from '../testing/helpers.ts';
import { firstStage } from './index.ts';

const stageOf = (laws, board, moves) => firstStage(start(under(`CAT IS YOU, ${laws}`, board)), [...moves]);
const row = (y, ...xs) => xs.map((x) => ({ x, y }));

test('names the rule to make, where it will stand, and the moves as far as that', () => {
  expect(stageOf('ROCK IS STOP', 'FLAG IS . . WIN cat flag', 'LLRRR')).toEqual({
    goal: { en: 'Make FLAG IS WIN', zh: '拼出“FLAG IS WIN”' },
    cells: row(0, 0, 1, 2),
    moves: ['L', 'L'],
  });
});

test('names the rule to break, where it stands', () => {
  expect(stageOf('FLAG IS WIN', '. . . #/WALL IS STOP #/. cat wall flag', 'UDRR')).toEqual({
    goal: { en: 'Break WALL IS STOP', zh: '拆开“WALL IS STOP”' },
    cells: row(1, 0, 1, 2),
    moves: ['U'],
  });
});

test('tells a rule that is reworded from one that gives way to another', () => {
  expect(stageOf('KEY IS PUSH', '. . ./ROCK IS STOP/. . WIN/rock . cat', 'ULLD').goal.en).toBe(
    'Turn ROCK IS STOP into ROCK IS WIN',
  );
  expect(stageOf('KEY IS PUSH', 'FLAG . WIN/ROCK IS STOP/flag cat .', 'ULD').goal.en).toBe(
    'Break ROCK IS STOP and make FLAG IS WIN',
  );
});

test('names a sentence that grows or shrinks once', () => {
  const goalAfter = (board, moves) => stageOf('KEY IS PUSH', board, moves).goal.en;
  expect(goalAfter('ROCK . FLAG IS WIN/. AND . . ./rock cat . . .', 'UL')).toBe('Make ROCK AND FLAG IS WIN');
  expect(goalAfter('. . . . ./ROCK AND FLAG IS WIN/flag cat . . .', 'UDL')).toBe('Leave only FLAG IS WIN');
});

test('names the NOT that moves, and not the rule that it overrules', () => {
  const laws = 'WALL IS STOP, FLAG IS WIN';
  expect(stageOf(laws, 'WALL IS . STOP #/. . NOT # #/. . cat wall flag', 'UDRR').goal.en).toBe('Make WALL IS NOT STOP');
  expect(stageOf('FLAG IS WIN', '. . . ./FLAG IS NOT WIN/. . cat flag', 'UDR').goal.en).toBe('Break FLAG IS NOT WIN');
});

test('says what to do when no rule is left to change', () => {
  expect(stageOf('STAR IS WIN', 'cat . star', 'RRRR')).toEqual({
    goal: { en: 'The rules can stay: reach the STAR', zh: '规则不用改了：碰到“STAR”' },
    cells: row(0, 2),
    moves: ['R', 'R'],
  });
  const ford = stageOf('FLAG IS WIN, ROCK IS PUSH, WATER IS SINK', 'cat rock water flag', 'RRR');
  expect(ford.goal.en).toBe('The rules can stay: get rid of the WATER, then reach the FLAG');
  expect(ford.cells).toEqual(row(0, 2, 3));
  expect(stageOf('CAT NEAR TREE IS WIN', 'cat . tree', 'R').goal.en).toBe(
    'The rules can stay: get what is YOU to be WIN',
  );
});

test('stage after stage wins every built-in level', () => {
  for (const { slug, puzzle, solution } of levels) {
    let scene = start(puzzle);
    for (let rest = [...solution]; rest.length > 0; ) {
      const { moves, cells } = firstStage(scene, rest);
      expect(moves, slug).toEqual(rest.slice(0, Math.max(1, moves.length)));
      rest = rest.slice(moves.length);
      if (rest.length > 0) expect(cells.length, slug).toBeGreaterThanOrEqual(3);
      scene = play(scene, moves);
    }
    expect(scene.status, slug).toBe('won');
  }
});

test.each([
  ['FLAG IS END', 'cat flag', 'The rules can stay: reach the FLAG'],
  [
    'CAT EAT KEY, LEVEL WITHOUT KEY IS WIN',
    'cat key',
    'The rules can stay: get rid of the KEY, then find how they let you win',
  ],
  ['KEY IS WORD AND PUSH', 'cat key . IS WIN cat+key', 'Make KEY IS WIN'],
])('under %s in version 2, the stage says only what is so', (laws, board, goal) => {
  expect(firstStage(start(`rules: 2/${under(`CAT IS YOU, ${laws}`, board)}`), ['R']).goal.en).toBe(goal);
});
