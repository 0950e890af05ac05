import { describe, expect, test } from 'vitest';
import { formatField } from './field.ts';
import { incomingRows } from './garbage.ts';
import { MODES } from './modes.ts';
import { resolveOptions } from './options.ts';
import { lowestRow } from './pieces.ts';
import { rowsDug } from './rubble.ts';
import { type Clear, modernAttack, modernPoints } from './scoring.ts';
import { Game } from './testing.ts';

const practice = (queue: string, field = ''): Game => new Game({ mode: 'practice', queue, field, softDrop: 0 });
const WELL = '#########./';
const I_TO_WELL = 'cw right right right right hard ';

test('gravity follows the published curve', () => {
  for (let level = 1; level <= 18; level++) {
    const seconds = (0.8 - 0.007 * (level - 1)) ** (level - 1);
    expect(MODES.marathon.rowTime(level, resolveOptions())).toBe(Math.round(seconds * 1e6));
  }
  expect(lowestRow(new Game({ level: 20 }).play('17').piece)).toBe(0);
});

describe('lock delay', () => {
  test('is 500 ms', () => {
    const game = practice('T').play('soft 500');
    expect(game.state.totals.pieces).toBe(0);
    expect(game.play('1').state.totals.pieces).toBe(1);
  });

  test('restarts for fifteen moves, and not for the sixteenth', () => {
    const game = practice('T').play(`soft ${'400 left 400 right '.repeat(8)}100`);
    expect(game.state.totals.pieces).toBe(0);
    expect(game.play('1').state.totals.pieces).toBe(1);
  });

  test('has all its restarts again on a lower row', () => {
    const game = practice('O', '....##....').play(`soft ${'left right '.repeat(6)} left left soft`);
    expect(game.piece.resets).toBe(15);
  });

  test('a hard drop just after a piece locks by itself is ignored', () => {
    const game = practice('TT').play('soft 550 hard');
    expect(game.state.totals.pieces).toBe(1);
    expect(game.play('50 hard').state.totals.pieces).toBe(2);
  });
});

describe('T-spins', () => {
  const slot = '####....../###...####/####.#####';

  test('a double', () => {
    const game = practice('T', slot).play('cw soft cw hard');
    expect(game.eventsOf('cleared')).toMatchObject([{ lines: 2, spin: 'full', points: 1200 }]);
    expect(game.state.totals.attack).toBe(4);
  });

  test('a triple, by the fifth kick', () => {
    const game = practice('T', '###......./##......../##.#######/##..######/##.#######').play('soft left cw hard');
    expect(game.eventsOf('cleared')).toMatchObject([{ lines: 3, spin: 'full', points: 1600 }]);
  });

  test('a mini against the wall', () => {
    const game = practice('T', '.#########').play('left left left soft cw hard');
    expect(game.eventsOf('cleared')).toMatchObject([{ lines: 1, spin: 'mini', points: 200 }]);
  });

  test('none for a T that fell after its last turn', () => {
    expect(practice('T', slot).play('cw hard').eventsOf('cleared')).toMatchObject([{ lines: 1, spin: 'none' }]);
  });
});

test.each<[Partial<Clear>, number, number]>([
  [{ lines: 1 }, 100, 0],
  [{ lines: 2 }, 300, 1],
  [{ lines: 3 }, 500, 2],
  [{ lines: 4 }, 800, 4],
  [{ lines: 4, backToBack: true }, 1200, 5],
  [{ spin: 'full' }, 400, 0],
  [{ lines: 1, spin: 'full' }, 800, 2],
  [{ lines: 2, spin: 'mini' }, 400, 1],
  [{ lines: 1, combo: 4 }, 300, 2],
  [{ lines: 1, combo: 20 }, 1100, 5],
  [{ lines: 2, perfect: true }, 1500, 11],
  [{ lines: 4, perfect: true, backToBack: true }, 4400, 15],
])('%j scores %i times the level and sends %i', (given, points, attack) => {
  const clear: Clear = { lines: 0, spin: 'none', combo: 0, backToBack: false, perfect: false, ...given };
  expect([modernPoints(clear, 3), modernAttack(clear)]).toEqual([3 * points, attack]);
});

test('a piece that clears nothing ends a combo, and only an easy clear ends back-to-back', () => {
  const game = practice('IIOII', WELL.repeat(13)).play(`${I_TO_WELL.repeat(2)} hard ${I_TO_WELL.repeat(2)}`);
  const clears = game.eventsOf('cleared').map(({ combo, backToBack }) => `${combo} ${backToBack}`);
  expect(clears).toEqual(['0 false', '1 true', '0 true', '1 false']);
  expect(game.state.chain).toBe(0);
});

test('hold works once a piece, and the piece comes back unturned', () => {
  const game = practice('TIO').play('cw left hold hold');
  expect([game.piece.kind, game.state.hold]).toEqual(['I', 'T']);
  expect(game.play('hard hold').piece).toMatchObject({ kind: 'T', orientation: 0, x: 3 });
});

test('a blocked piece enters a row higher, and loses if it locks there', () => {
  const game = new Game({ mode: 'sprint' }).withField('.#########/'.repeat(20)).play('hold');
  expect(lowestRow(game.piece)).toBe(20);
  expect(game.play('hard').state.ending).toBe('lockOut');
});

describe('garbage', () => {
  test('waits 500 ms, then rises eight rows a piece at most', () => {
    const game = new Game({ mode: 'versus' }).play('garbage:6@0 garbage:4@9 499 hard');
    expect(incomingRows(game.state)).toBe(10);
    game.play('1 hard');
    expect(game.state.field.rows.slice(0, 8)).toEqual([...Array(2).fill('#########.'), ...Array(6).fill('.#########')]);
    expect(incomingRows(game.state)).toBe(2);
  });

  test('is cancelled oldest first, and does not rise on a clear', () => {
    const game = new Game({ mode: 'versus' }).withField(WELL.repeat(5));
    game.state = { ...game.state, hold: 'I' };
    game.play(`garbage:3@1 garbage:3@2 600 hold ${I_TO_WELL}`);
    expect(game.eventsOf('attacked')).toMatchObject([{ sent: 0, cancelled: 4 }]);
    expect(game.state.incoming).toMatchObject([{ rows: 2, gap: 2 }]);
    expect(game.state.field.rows).toHaveLength(1);
  });

  test('is no move in a solo mode', () => {
    expect(() => new Game({ mode: 'sprint' }).play('garbage:1@1')).toThrow('not a move in this mode');
  });
});

test('Sprint is won by its lines, and Ultra ends at two minutes', () => {
  const sprint = new Game({ mode: 'sprint', lines: 4 }).withField(WELL.repeat(4));
  sprint.state = { ...sprint.state, hold: 'I' };
  expect(sprint.play(`700 hold ${I_TO_WELL} 300`).state).toMatchObject({ ending: 'goal', time: 700 });
  expect(new Game({ mode: 'ultra' }).play('+left 500 -left 60000 +right 500 -right 500000').state).toMatchObject({
    ending: 'time',
    time: 120_000,
  });
});

test('Dig shows ten of its rows, with no gap over another', () => {
  const { state } = new Game({ mode: 'dig', lines: 18 });
  const gaps = state.field.rows.map((row) => row.indexOf('.'));
  expect([gaps.length, rowsDug(state)]).toEqual([10, 0]);
  expect(gaps.filter((gap, y) => gap === gaps[y + 1])).toEqual([]);
});

test('Practice undoes and redoes whole pieces, even a top out', () => {
  const game = practice('TIO').play('hard hold left hard');
  const { field, hold, totals } = game.state;
  expect(game.play('undo').state).toMatchObject({ hold: null, piece: { kind: 'I' }, totals: { pieces: 1 } });
  expect(game.play('redo').state).toMatchObject({ field, hold, totals });
  expect(formatField(game.play('undo undo').state.field)).toBe('');
  expect(() => game.play('undo')).toThrow('no piece to take back');
  expect(game.play('hard '.repeat(30)).state).toMatchObject({ piece: null, ending: null });
  expect(game.play('undo').state.piece).not.toBeNull();
});

test.each([
  ['left left left hard', 2],
  ['+left 400 -left hard', 0],
  ['+left 400 -left right hard', 0],
  ['cw cw cw hard', 2],
  ['left right hard', 2],
  ['soft left right hard', 0],
])('a T played by "%s" has %i finesse faults', (script, faults) => {
  expect(practice('T').play(script).state.totals.faults).toBe(faults);
});
