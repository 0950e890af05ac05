import fc from 'fast-check';
import { expect, it } from 'vitest';
import { klotski } from '../games/klotski/rules.ts';
import { checkSolution } from './check.ts';
import { startPuzzle } from './game.ts';
import { applyEntry, beginHistory, survivingLine } from './history.ts';
import { ASSIST, PAUSE, REDO, RESTART, UNDO } from './log.ts';
import { attempt, Problem } from './problem.ts';

/** The wall keeps it from ever being won. */
const PUZZLE = 'X../.a./###/...';
const MOVES = ['X', 'a'].flatMap((piece) => ['U', 'D', 'L', 'R', 'RD', 'LU'].map((path) => piece + path));

function play(actions: readonly string[], puzzle = PUZZLE) {
  const first = beginHistory(klotski, startPuzzle(klotski, puzzle));
  return actions.reduce((history, action, time) => applyEntry(klotski, history, [time, action]).history, first);
}

it('behaves as a list of lines with a cursor, and counts only the surviving line', () => {
  const action = fc.oneof(fc.constantFrom(...MOVES), fc.constantFrom(UNDO, UNDO, REDO, RESTART, PAUSE, ASSIST));
  fc.assert(
    fc.property(fc.array(action, { maxLength: 60, size: 'max' }), (actions) => {
      let history = play([]);
      let [lines, cursor] = [[[]] as string[][], 0];
      for (const [time, action] of actions.entries()) {
        const step = attempt(() => applyEntry(klotski, history, [time, action]));
        if (action === UNDO) expect(step instanceof Problem).toBe(cursor === 0);
        if (action === REDO) expect(step instanceof Problem).toBe(cursor === lines.length - 1);
        if (step instanceof Problem) continue;
        history = step.history;
        if (action === UNDO) cursor--;
        else if (action === REDO) cursor++;
        else if (action !== PAUSE && action !== ASSIST) {
          lines = [...lines.slice(0, cursor + 1), action === RESTART ? [] : [...lines[cursor], action]];
          cursor++;
        }
        expect(survivingLine(history.now)).toEqual(lines[cursor]);
        for (const metric of klotski.metrics) {
          expect(checkSolution(klotski, PUZZLE, lines[cursor].join(' '), metric)).toEqual({
            status: 'unsolved',
            length: history.now.lengths[metric],
            position: klotski.position(history.now.state),
          });
        }
      }
    }),
  );
});

it('starts the clock again at a restart, and gives it back with an undo', () => {
  expect(play(['XR', 'XR', RESTART, 'XD']).now.since).toBe(2);
  expect(play(['XR', 'XR', RESTART, UNDO]).now).toMatchObject({ since: 0, lengths: { moves: 1, steps: 2 } });
});

it.each([UNDO, RESTART, 'XU'])('takes no %s after the win', (action) => {
  expect(() => play(['XD', action], '.X./...')).toThrow('not possible');
});

it('refuses an entry that it does not know', () => {
  expect(() => play([':cheat'])).toThrow('":cheat" is not possible');
});
