import fc from 'fast-check';
import { expect, test } from 'vitest';
import { viewOf } from './camera.ts';

const size = (min, max) => fc.record({ width: fc.integer({ min, max }), height: fc.integer({ min, max }) });

test('on any screen, the player is in view and a cell is large enough to read', () => {
  fc.assert(
    fc.property(size(1, 64), size(200, 2000), fc.constantFrom(1, 1.5, 3), fc.nat(), (board, room, ratio, place) => {
      const focus = { x: place % board.width, y: Math.floor(place / board.width) % board.height };
      const { cell, origin, ...shown } = viewOf(board, room, ratio, focus);
      expect(cell / ratio).toBeGreaterThanOrEqual(24);
      for (const [axis, side] of [
        ['x', 'width'],
        ['y', 'height'],
      ]) {
        const end = origin[axis] + shown[side] / cell + 1e-9;
        expect(shown[side]).toBeLessThanOrEqual(room[side] * ratio);
        expect([0 <= origin[axis], origin[axis] <= focus[axis], focus[axis] + 1 <= end]).toEqual([true, true, true]);
      }
    }),
  );
});
