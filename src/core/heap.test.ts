import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MinHeap } from './heap.ts';

it('always gives up a node of the lowest priority, however pushes and pops are mixed', () => {
  const steps = fc.array(fc.option(fc.nat(20), { freq: 3 }), { maxLength: 200, size: 'max' });
  fc.assert(
    fc.property(steps, (priorities) => {
      const heap = new MinHeap();
      const held = new Map<number, number>();
      for (const [node, priority] of priorities.entries()) {
        if (priority !== null) {
          heap.push(node, priority);
          held.set(node, priority);
        } else if (held.size > 0) {
          const popped = heap.pop();
          expect(held.get(popped)).toBe(Math.min(...held.values()));
          held.delete(popped);
        }
        expect(heap.size).toBe(held.size);
      }
    }),
  );
});
