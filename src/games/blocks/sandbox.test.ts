import { expect, test } from 'vitest';
import { analyse } from './bot/choose.ts';
import { playOut } from './bot/play-out.ts';
import { playedPieces } from './bot/review.ts';
import { blocks } from './rules.ts';
import { playLine, sandboxOf } from './sandbox.ts';
import { Game, live, setupOf } from './testing.ts';

test('in a sandbox the piece starts again, nothing falls or rises, and no goal ends the game', () => {
  const game = new Game({ mode: 'versus' }).play('garbage:4@0 left cw 3000');
  const sandbox = sandboxOf(live(game.state));
  const waited = blocks.advance(sandbox, 600_000).state;
  expect(blocks.position(waited)).toBe(blocks.position(new Game({ mode: 'versus' }).state));
  expect(blocks.apply(waited, '+hard').state.field.rows.join('')).not.toContain('#');
  expect(
    blocks.apply(sandboxOf(live(new Game({ mode: 'practice', pieces: 1 }).state)), '+hard').state.ending,
  ).toBeNull();
});

test("the rules play each of the bot's lines to its end, in the midst of a Versus too", () => {
  const setup = setupOf({ mode: 'versus' });
  const { logs } = playOut(setup, [3, 4], ({ states }) => (states[0].totals.pieces === 24 ? 'stop' : undefined));
  for (const { before } of playedPieces({ ...setup, logs }).filter((_, at) => at % 4 === 0)) {
    const sandbox = sandboxOf(before);
    for (const { choice, continuation } of analyse(sandbox, 3)) {
      const steps = playLine(sandbox, [choice, ...continuation]);
      expect(steps.map(({ piece }) => piece)).toEqual([choice, ...continuation].map(({ piece }) => piece));
      expect(steps[0].holds).toBe(choice.hold);
    }
  }
});
