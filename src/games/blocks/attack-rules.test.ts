import { expect, test } from 'vitest';
import { garbageMove, parseGarbageMove } from './garbage.ts';
import { type BlocksOptions, resolveOptions, standardOptions } from './options.ts';
import { type Clear, modernAttack } from './scoring.ts';
import { Game } from './testing.ts';

const clear = (given: Partial<Clear>): Clear => ({
  lines: 1,
  spin: 'none',
  combo: 0,
  backToBack: false,
  perfect: false,
  ...given,
});
const COMBOS = Array.from({ length: 200 }, (_, combo) => combo);

test("the Jstris table has the combos of Jstris's guide", () => {
  const rows = COMBOS.slice(0, 14).map((combo) => modernAttack(clear({ combo }), 'jstris'));
  expect(rows).toEqual([0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5]);
});

test.each<[Partial<Clear>, number]>([
  [{}, 0],
  [{ lines: 2 }, 1],
  [{ lines: 4, backToBack: true }, 5],
  [{ lines: 3, spin: 'full' }, 6],
])('the TETR.IO table follows its formula for %j', (given, base) => {
  const formula = (combo: number) => Math.max(base * (1 + combo / 4), combo > 1 ? Math.log1p(1.25 * combo) : 0);
  const rows = COMBOS.map((combo) => modernAttack(clear({ ...given, combo }), 'tetrio'));
  expect(rows).toEqual(COMBOS.map((combo) => Math.floor(formula(combo))));
});

test.each<[BlocksOptions['spins'], string, number]>([
  ['t', 'none', 1],
  ['mini', 'mini', 1],
  ['full', 'full', 4],
])('under the spin rule %s, an S turned into its slot is a %s double', (spins, spin, attack) => {
  const game = new Game({
    mode: 'practice',
    queue: 'S',
    field: '#........./####..####/###..#####',
    softDrop: 0,
    spins,
  });
  game.play('cw left soft cw hard');
  expect(game.eventsOf('cleared')).toMatchObject([{ kind: 'S', lines: 2, spin }]);
  expect(game.state.totals.attack).toBe(attack);
});

test('a piece that could still rise is no spin', () => {
  const game = new Game({ mode: 'practice', queue: 'O', field: '####..####', softDrop: 0, spins: 'full' });
  expect(game.play('soft cw hard').eventsOf('cleared')).toMatchObject([{ spin: 'none' }]);
});

test.each([
  [true, 4, 0],
  [true, 5, 4],
  [true, 9, 8],
  [false, 9, 0],
])('with surge %s, a single that ends %i hard clears sends %i', (surge, chain, rows) => {
  const game = new Game({ mode: 'practice', queue: 'OI', field: '###....###', surge });
  game.state = { ...game.state, chain };
  game.play('left left left left hard');
  expect(game.state.totals.attack).toBe(0);
  expect(game.play('hard').state).toMatchObject({ chain: 0, totals: { lines: 1, attack: rows } });
});

test('the largest surge still makes a legal move', () => {
  expect(parseGarbageMove(garbageMove(250, 3))).toEqual({ rows: 99, gap: 3 });
});

test('a ranked run is replayed without attack rules, and refused with a length or a fault rule of its own', () => {
  const rules = { spins: 'full', surge: true, attack: 'tetrio' };
  for (const mode of ['sprint', 'marathon', 'ultra', 'dig', 'extreme'])
    expect(standardOptions({ mode }, { mode, ...rules })).toEqual(resolveOptions({ mode }));
  expect(standardOptions({ mode: 'dig' }, { mode: 'dig', lines: 10 })).toBeUndefined();
  expect(standardOptions({ mode: 'sprint' }, { mode: 'sprint', faultless: true })).toBeUndefined();
});
