import { expect, test } from 'vitest';
import { changesBetween } from './changes.ts';

const pack = (...levels) => ({ levels: levels.map(([puzzle, id]) => ({ puzzle, id })) });

test('a level is known again by its id, else its board, else its title, and only once', () => {
  const before = pack(['title: A/a', 'id-a'], ['title: B/b'], ['title: C/c'], ['d'], ['e']);
  const next = pack(['title: C/x'], ['title: C/b'], ['title: Z/z', 'id-a'], ['title: C/y'], ['d'], ['f']);
  expect(changesBetween(before, next)).toEqual({
    kept: [
      { was: 'title: C/c', is: 'title: C/x' },
      { was: 'title: B/b', is: 'title: C/b' },
      { was: 'title: A/a', is: 'title: Z/z' },
      { was: 'd', is: 'd' },
    ],
    added: 2,
    changed: 3,
    removed: 1,
  });
});
