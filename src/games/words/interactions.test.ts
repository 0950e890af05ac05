import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEntry, beginHistory, survivingLine } from '../../core/history.ts';
import { REDO, RESTART, UNDO } from '../../core/log.ts';
import { attempt, Problem } from '../../core/problem.ts';
import { MOVES } from './engine/lexicon.ts';
import { formatGrid } from './notation.ts';
import { words } from './rules.ts';
import { play, start, under } from './testing/helpers.ts';
import { VOCABULARY_1 } from './vocabulary.ts';

const PROPERTIES = VOCABULARY_1.properties;

const objectsOf = (scene) =>
  scene.cells.flatMap((stack) => stack ?? []).filter(({ name }) => ['box', 'rock'].includes(name));

/** What is left of a box and a rock that wait in one cell, where they do not both stay. */
const LEFT = {
  'DEFEAT YOU': ['box'],
  'HOT MELT': ['box'],
  'OPEN SHUT': [],
  'SINK FLOAT': ['box', 'rock'],
  'WEAK FLOAT': ['box', 'rock'],
  'WEAK WEAK': [],
};

function expectedLeft(box, rock) {
  const turned = LEFT[`${rock} ${box}`]?.map((name) => (name === 'box' ? 'rock' : 'box')).sort();
  const listed = LEFT[`${box} ${rock}`] ?? turned;
  if (listed) return listed;
  if (box === 'SINK' || rock === 'SINK') return [];
  return [box !== 'WEAK' && 'box', rock !== 'WEAK' && 'rock'].filter(Boolean);
}

test.each(PROPERTIES)('%s meets each property in one cell, and only what should go is gone', (box) => {
  for (const rock of PROPERTIES) {
    const laws = `BOX IS ${box}, ROCK IS ${rock}`;
    const end = play(start(under(laws, 'box+rock')), 'W');
    const left = objectsOf(end).map(({ name }) => name);
    expect(left, laws).toEqual(expectedLeft(box, rock));
    expect(end.status, laws).toBe([box, rock].sort().join() === 'WIN,YOU' ? 'won' : 'playing');
  }
});

test.each(PROPERTIES)('%s and each other property, walked into, end the turn and copy nothing', (first) => {
  for (const second of PROPERTIES) {
    for (const laws of [`BOX IS ${first} AND ${second}`, `BOX IS ${first}, ROCK IS ${second}`]) {
      const before = start(under(`CAT IS YOU, ${laws}`, 'box cat box+rock . rock'));
      const end = play(before, 'R');
      const ids = objectsOf(end).map(({ id }) => id);
      expect(end.status, laws).not.toBe('tooComplex');
      expect(end.nextId, laws).toBe(before.nextId);
      expect(new Set(ids).size, laws).toBe(ids.length);
    }
  }
});

test.each([
  'BOX IS ROCK, ROCK IS BOX',
  'BOX IS WEAK, BOX HAS BOX, ROCK MAKE BOX',
  'BOX IS BOX AND ROCK, ROCK IS BOX AND KEY, KEY IS ROCK AND BOX',
])('under %s, undo and restart land only on whole turns', (laws) => {
  const first = start(under(`CAT IS YOU, ${laws}`, 'cat box rock'));
  const actions = fc.array(fc.constantFrom(...MOVES, UNDO, UNDO, REDO, RESTART), { maxLength: 16, size: 'max' });
  fc.assert(
    fc.property(actions, (wished) => {
      let history = beginHistory(words, first);
      for (const [time, action] of wished.entries()) {
        const step = attempt(() => applyEntry(words, history, [time, action]));
        if (!(step instanceof Problem)) history = step.history;
        const [{ state }, replayed] = [history.now, play(first, survivingLine(history.now))];
        expect([state.status, formatGrid(state)]).toEqual([replayed.status, formatGrid(replayed)]);
      }
    }),
    { numRuns: 15 },
  );
});

test('under version 1, two SHIFT objects on one cell that face apart trade facings', () => {
  const after = play(start(under('BELT IS SHIFT, BOX IS SHIFT', '. belt:l+box:r .')), 'W');
  expect(formatGrid(after).split('/')[0]).toBe('box:l . belt');
});
