import { expect, test } from 'vitest';
import type { Options } from '../../core/game.ts';
import { attempt } from '../../core/problem.ts';
import { CLASSIC_MODES, isStandard, MODERN_MODES, resolveOptions } from './options.ts';
import { blocks } from './rules.ts';
import { Game } from './testing.ts';

test.each([...CLASSIC_MODES, ...MODERN_MODES])('the options of %s resolve to themselves', (mode) => {
  const options = resolveOptions({ mode });
  expect(resolveOptions(options)).toEqual(options);
});

test('a mode keeps its own value of what it does not offer', () => {
  expect(resolveOptions({ mode: 'sprint', width: 4, level: 9, das: 83 })).toMatchObject({
    width: 10,
    level: 1,
    das: 83,
  });
  expect(resolveOptions({ mode: 'easy', kicks: 'srs', width: 15 })).toMatchObject({ kicks: 'none', width: 15 });
});

test('handling leaves a result standard, and a board or speed does not', () => {
  expect(isStandard(resolveOptions({ mode: 'easy', das: 50 }))).toBe(true);
  expect(isStandard(resolveOptions({ mode: 'easy', fall: 2000 }))).toBe(false);
  expect(isStandard(resolveOptions({ mode: 'sprint', lines: 20 }))).toBe(false);
});

test("reads a field and a queue as people and other tools write them, and drops the field's full rows", () => {
  const options = resolveOptions({
    mode: 'practice',
    field: '__________\r\nxx______tt\r\n##########\r\n',
    queue: 't, i o',
  });
  expect(options).toMatchObject({ field: '##......TT', queue: 'TIO' });
});

test.each<[Options, string]>([
  [{ mode: 'zen' }, 'core.unknownChoice'],
  [{ colour: 1 }, 'blocks.unknownOption'],
  [{ das: 1.0005 }, 'blocks.badTime'],
  [{ dcd: -1 }, 'blocks.badTime'],
  [{ mode: 'marathon', level: 1.5 }, 'blocks.outOfRange'],
  [{ mode: 'versus', spins: 'all' }, 'core.unknownChoice'],
  [{ mode: 'easy', fall: 99 }, 'blocks.outOfRange'],
  [{ mode: 'easy', width: '10' }, 'blocks.outOfRange'],
  [{ mode: 'practice', queue: 'TX' }, 'blocks.unknownPiece'],
  [{ mode: 'practice', field: 3 }, 'blocks.notText'],
  [{ mode: 'practice', field: '###' }, 'blocks.rowWidth'],
  [{ mode: 'practice', field: '....?.....' }, 'blocks.unknownCell'],
  [{ mode: 'practice', field: '#........./'.repeat(41) }, 'blocks.tooManyRows'],
])('refuses %j', (options, code) => {
  expect(attempt(() => resolveOptions(options))).toMatchObject({ code });
});

test.each(['', 'left', '+up', 'undo', 'win', '+constructor'])('refuses the move %j in Sprint', (move) => {
  const { state } = new Game({ mode: 'sprint' });
  expect(attempt(() => blocks.apply(state, move))).toMatchObject({ code: 'blocks.unknownMove' });
});
