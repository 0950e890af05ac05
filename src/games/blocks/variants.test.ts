import { expect, test } from 'vitest';
import { playOut } from './bot/play-out.ts';
import { incomingRows } from './garbage.ts';
import { homeOf } from './home.ts';
import { resolveOptions } from './options.ts';
import { lowestRow } from './pieces.ts';
import { blocks } from './rules.ts';
import { Game, setupOf } from './testing.ts';

test('in Survival a row rises in each thousandth millisecond', () => {
  const game = new Game({ mode: 'survival' });
  expect([1000, 1, 999, 1].map((wait) => game.play(`${wait}`).state.field.rows.length)).toEqual([0, 1, 1, 2]);
});

test('a resting piece rides up on it, and locks no later', () => {
  const game = new Game({ mode: 'survival', softDrop: 0 }).play('800 soft 201');
  expect([lowestRow(game.piece), game.piece.lockAt]).toEqual([1, 1300]);
});

test('Survival buries a player who does nothing, and a bot lasts longer', () => {
  const idle = new Game({ mode: 'survival' }).play('60000').state;
  const [busy] = playOut(setupOf({ mode: 'survival' }), [2]).match.states;
  expect([idle, busy].map(blocks.outcome)).toEqual(['lost', 'lost']);
  expect(busy.time).toBeGreaterThan(idle.time);
});

test('an endless Dig goes on where a Dig of 10 ends, and stops at its 10,000th piece', () => {
  const { match } = playOut(setupOf({ mode: 'dig', lines: 10 }), [2]);
  expect(match.states[0]).toMatchObject({ ending: 'goal', rubble: { drawn: 10 } });
  const [state] = playOut(setupOf({ mode: 'dig', lines: 0 }), [2], ({ states }) =>
    blocks.totals(states[0]).dug > 10 ? 'stop' : undefined,
  ).match.states;
  expect(state.field.rows.filter((row) => row.includes('#'))).toHaveLength(10);
  const game = new Game({});
  game.state = { ...state, totals: { ...state.totals, pieces: 9998 } };
  expect([game.play('hard').state.ending, game.play('hard').state.ending]).toEqual([null, 'goal']);
});

test('in Practice garbage comes with every seventh piece, and goes with an undo', () => {
  const game = new Game({ mode: 'practice', queue: 'IIIIIIII', garbage: 4 });
  expect(incomingRows(game.play('hard '.repeat(6)).state)).toBe(0);
  const attacked = game.play('hard').state.incoming;
  expect(game.play('500 hard').state.field.rows).toHaveLength(8 + 4);
  expect(game.play('undo').state.incoming).toEqual(attacked);
  expect(incomingRows(game.play('undo').state)).toBe(0);
  expect(game.play('hard').state.incoming).toMatchObject([{ rows: 4, gap: attacked[0].gap }]);
});

test('a game without faults ends at the piece that had one', () => {
  const game = new Game({ mode: 'sprint', faultless: true });
  expect(game.play('left hard right left').state.ending).toBeNull();
  expect(blocks.outcome(game.play('hard').state)).toBe('lost');
});

test.each([
  [{ mode: 'sprint', das: 50 }, 'mode=sprint'],
  [{ mode: 'dig', lines: 24 }, 'mode=dig'],
  [{ mode: 'marathon', lines: 100 }, 'mode=marathon'],
  [{ mode: 'versus', bot: 3, surge: true }, 'mode=versus&bot'],
  [{ mode: 'sprint', lines: 1000, faultless: true }, 'mode=sprint&lines=1000&faultless'],
  [{ mode: 'dig', lines: 0 }, 'mode=dig&lines=0'],
  [{ mode: 'practice', garbage: 2 }, 'mode=practice&garbage=2'],
])('%j is at home in %s', (options, home) => {
  expect(homeOf({ options: resolveOptions(options) })).toBe(home);
});

test("the bot lets go of its keys, so the player's IRS and IHS do not change its game", () => {
  const [plain, primed] = [{}, { irs: true, ihs: true }].map(
    (handling) => playOut(setupOf({ mode: 'dig', lines: 3, ...handling }), [2]).match.states[0],
  );
  expect([primed.ending, primed.field]).toEqual(['goal', plain.field]);
});
