import { expect, test } from 'vitest';
import { dropDistance } from './field.ts';
import { MODES } from './modes.ts';
import { resolveOptions } from './options.ts';
import { cellsOf, PIECE_KINDS, type PieceKind } from './pieces.ts';
import { blocks } from './rules.ts';
import { Game } from './testing.ts';

/** A game whose seed happens to deal `kind` first. */
function startingWith(kind: PieceKind, options: ConstructorParameters<typeof Game>[0]): Game {
  for (let seed = 0; ; seed++) {
    const game = new Game(options, String(seed));
    if (game.piece.kind === kind) return game;
  }
}

test.each([
  [10, 20],
  [15, 30],
  [20, 40],
  [4, 8],
])('on %i by %i every piece enters centred, touching the top', (width, height) => {
  for (const kind of PIECE_KINDS) {
    const cells = cellsOf(startingWith(kind, { mode: 'easy', width, height }).piece);
    const columns = cells.map(([x]) => x);
    expect(Math.max(...cells.map(([, y]) => y))).toBe(height - 1);
    expect([0, 1]).toContain(width - 1 - Math.max(...columns) - Math.min(...columns));
  }
});

test('each seven pieces are one of each', () => {
  const game = new Game({ mode: 'easy', height: 60 }).play('hard '.repeat(21));
  const kinds = game.eventsOf('locked').map(({ kind }) => kind);
  for (const at of [0, 7, 14]) expect(kinds.slice(at, at + 7).toSorted()).toEqual(PIECE_KINDS.toSorted());
});

test.each([
  [1000, 1, 1000],
  [1000, 2, 909.091],
  [1000, 11, 500],
  [300, 21, 100],
])('with a base of %i ms, a row of Extreme at level %i takes %f ms', (fall, level, milliseconds) => {
  expect(MODES.extreme.rowTime(level, resolveOptions({ mode: 'extreme', fall })) / 1000).toBe(milliseconds);
});

test('the level rises every five pieces, and speeds up Extreme but not Easy', () => {
  for (const [mode, rows] of [
    ['easy', 10],
    ['extreme', 12],
  ] as const) {
    const game = new Game({ mode, height: 60 }).play('hard '.repeat(4));
    expect(game.state.totals.level).toBe(1);
    expect(game.play('hard').state.totals.level).toBe(2);
    const { y } = game.play('hard '.repeat(5)).piece;
    expect(y - game.play('10010').piece.y).toBe(rows);
  }
});

test('scores 1 a piece, 10 a line, and a fifth of the rows of a hard drop', () => {
  expect(startingWith('I', { mode: 'easy' }).play('hard').state.totals.score).toBe(1 + 3);
  expect(startingWith('I', { mode: 'easy' }).play(`${'soft '.repeat(15)}hard`).state.totals.score).toBe(1);
  const twoLines = startingWith('O', { mode: 'easy' }).withField('####..####/####..####').play('hard');
  expect(twoLines.state.totals).toMatchObject({ score: 1 + 20 + 3, lines: 2, attack: 0 });
});

test('a piece locks when gravity finds it blocked, and not on landing', () => {
  const game = startingWith('O', { mode: 'easy', fall: 100 }).play('1900');
  expect(dropDistance(game.state.field, game.piece)).toBe(0);
  expect(game.play('left').state.totals.pieces).toBe(0);
  expect(game.play('1').state.totals.pieces).toBe(1);
});

test('a soft drop that finds it blocked locks it, and spares the next piece', () => {
  const game = startingWith('O', { mode: 'easy' }).play('soft '.repeat(18));
  expect(game.state.totals.pieces).toBe(0);
  const { y } = game.play('+soft').piece;
  expect(game.state.totals.pieces).toBe(1);
  expect(game.play('900').piece.y).toBe(y);
});

test('a piece turns in place or not at all, and there is no hold or half turn', () => {
  const game = startingWith('T', { mode: 'easy' }).play('cw left left left left');
  const atWall = cellsOf(game.piece);
  expect(cellsOf(game.play('cw ccw half hold').piece)).toEqual(atWall);
  expect(game.play('right ccw').piece.orientation).toBe(0);
});

test('the game ends when the next piece cannot enter', () => {
  const game = startingWith('O', { mode: 'easy' }).withField('....##..../'.repeat(18)).play('hard');
  expect(game.state.ending).toBe('blockOut');
  expect(blocks.outcome(game.state)).toBe('lost');
  expect(() => game.play('left')).toThrow('The game is over');
});
