import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBoard } from '../../../games/klotski/notation.ts';
import { klotski } from '../../../games/klotski/rules.ts';
import { beginDrag, dragTo, releasedPath } from './drag.ts';

const board = parseBoard('aXXb/aXXb/cdde/cfge/h..i');
const dragged = (id: string, ...offsets: [number, number][]) =>
  releasedPath(offsets.reduce((drag, [x, y]) => dragTo(drag, { x, y }), beginDrag(board, id))).join('');

test('a drag commits past 40% of a cell', () => {
  expect(dragged('f', [0, 0.39])).toBe('');
  expect(dragged('f', [0, 0.41])).toBe('D');
  expect(dragged('h', [1.39, 0])).toBe('R');
  expect(dragged('h', [1.41, 0])).toBe('RR');
});

test('a drag goes round a corner, even in one jump, and stops at what blocks it', () => {
  expect(dragged('f', [0, 1], [1, 1])).toBe('DR');
  expect(dragged('f', [1, 1])).toBe('DR');
  expect(dragged('h', [9, 9])).toBe('RR');
  expect(dragged('X', [0, 3])).toBe('');
});

test('dragging back erases the detour', () => {
  expect(dragged('f', [0, 1], [1, 1], [0, 1])).toBe('D');
  expect(dragged('f', [0, 1], [0, 0.1])).toBe('');
});

test('any wandering of the finger gives a legal move', () => {
  const offset = fc.double({ min: -5, max: 5, noNaN: true });
  fc.assert(
    fc.property(fc.constantFrom(...'fghi'), fc.array(fc.tuple(offset, offset)), (id, offsets) => {
      const path = dragged(id, ...offsets);
      expect(path.length).toBeLessThanOrEqual(2);
      if (path) expect(() => klotski.apply(board, id + path)).not.toThrow();
    }),
  );
});
