import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRecord } from '../../../core/record.ts';
import { summarize } from '../../../core/replay.ts';
import { formatField } from '../field.ts';
import { matchResult } from '../match.ts';
import type { BlocksOptions } from '../options.ts';
import { blocks } from '../rules.ts';
import { anyField, Game, setupOf } from '../testing.ts';
import { hint } from './choose.ts';
import { botEntries } from './play.ts';
import { playOut } from './play-out.ts';
import { STRENGTHS } from './strengths.ts';

test.each([
  [1, 2],
  [2, 3],
  [3, 4],
  [4, 5],
])('strength %i loses a legal match to strength %i, each at its pace', (...strengths) => {
  const setup = setupOf({ mode: 'versus' });
  const { match, logs } = playOut(setup, strengths);
  expect(matchResult(match)).toEqual({ winner: 1 });
  const record = { ...createRecord(blocks, { ...setup, origin: { kind: 'dealt' } }, { id: '', startedAt: 0 }), logs };
  for (const [player, strength] of strengths.entries()) {
    expect(summarize(blocks, record, player).outcome).toBe(player === 1 ? 'won' : 'lost');
    const drops = logs[player].filter(([, move]) => move === '+hard').map(([time]) => time);
    const { pieceTime } = STRENGTHS[strength - 1];
    expect(drops).toHaveLength(match.states[player].totals.pieces);
    expect(drops.filter((time, piece) => time - (drops[piece - 1] ?? 0) > pieceTime)).toEqual([]);
    // Over a high stack a piece lands early, and cannot wait out its time.
    expect(drops[drops.length - 1] / drops.length).toBeGreaterThan(0.8 * pieceTime);
  }
});

test('the fifth sends more than half a row a piece', () => {
  const { totals } = playOut(setupOf({ mode: 'practice', pieces: 60 }), [5]).match.states[0];
  expect(totals.pieces).toBe(60);
  expect(totals.attack).toBeGreaterThan(30);
});

test.each<Partial<BlocksOptions>>([
  { mode: 'sprint', das: 0, arr: 0, softDrop: 0, kicks: 'srs+' },
  { mode: 'dig', softDrop: 500, dropGuard: 500 },
  { mode: 'marathon', level: 20, lines: 20 },
])('it wins %j', (options) => {
  expect(playOut(setupOf(options), [4]).match.states[0].ending).toBe('goal');
});

test.each([
  [10, 20],
  [15, 30],
  [20, 40],
])('it keeps a fast classic field of %i by %i low', (width, height) => {
  const setup = setupOf({ mode: 'extreme', width, height, fall: 100 });
  const [{ ending, field }] = playOut(setup, [4], ({ states }) => (states[0].totals.pieces < 80 ? undefined : 'stop'))
    .match.states;
  expect(ending).toBeNull();
  expect(field.rows.length).toBeLessThan(8);
});

test('from any field, speed and held keys, the last of its keys locks the piece', () => {
  const scripts = fc.constantFrom('', '+left 200', '+soft 100', 'hold cw 400', 'soft 501');
  const options = fc.record({ level: fc.nat(20), softDrop: fc.nat(50), arr: fc.nat(20) });
  fc.assert(
    fc.property(
      anyField(10, 19),
      options,
      scripts,
      fc.integer({ min: 1, max: 4 }),
      (field, handling, script, strength) => {
        const game = new Game({ mode: 'practice', field: formatField(field), ...handling }).play(script);
        fc.pre(game.state.piece !== null);
        const entries = botEntries(game.state, strength);
        const { pieces } = game.state.totals;
        for (const entry of entries.slice(0, -1)) game.enter(entry);
        expect(game.state.totals.pieces).toBe(pieces);
        game.enter(entries[entries.length - 1]);
        expect(game.state.totals.pieces).toBe(pieces + 1);
      },
    ),
    { numRuns: 200 },
  );
});

test('it lets a piece lock by itself while hard drops are ignored', () => {
  const game = new Game({ mode: 'easy', height: 8, fall: 100, dropGuard: 500 }).play('soft '.repeat(8));
  game.withField('.#########/'.repeat(5));
  for (const entry of botEntries(game.state, 4)) game.enter(entry);
  expect([game.state.totals.pieces, game.eventsOf('hardDropped')]).toEqual([2, []]);
});

test('it sees no piece beyond the previews', () => {
  const entries = ['IIIIII', 'OSZOSZ'].map((hidden) =>
    botEntries(new Game({ mode: 'practice', queue: `LJSZOT${hidden}` }).state, 5),
  );
  expect(entries[0]).toEqual(entries[1]);
});

test("a hint finds a T-spin triple, and the hint's keys play it", () => {
  const field = '###......./##......../##.#######/##..######/##.#######';
  const game = new Game({ mode: 'practice', field, queue: 'OTSZSZO', softDrop: 0 });
  game.state = { ...game.state, hold: 'T' };
  for (let piece = 0; piece < 6; piece++) game.play(hint(game.state)?.keys.join(' ') ?? '');
  expect(game.eventsOf('cleared')).toContainEqual(expect.objectContaining({ lines: 3, spin: 'full' }));
});

test('a finished game has no hint and no keys, and a strength must exist', () => {
  const { state } = new Game({ mode: 'sprint' }).play('resign');
  expect([hint(state), botEntries(state, 1)]).toEqual([null, []]);
  expect(() => botEntries(state, 7)).toThrow('from 1 to 6');
});
