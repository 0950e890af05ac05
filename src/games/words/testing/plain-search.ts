import { MOVES } from '../engine/lexicon.ts';
import { keyOfMemory, renumbered } from '../engine/memory.ts';
import { words } from '../rules.ts';
import type { Scene } from '../scene.ts';

/** All that the rules can tell apart: each unit's cell, name and facing, in order of age, and the memory. */
function describe({ cells, memory }: Scene): string {
  const units = cells.flatMap((stack, cell) => stack?.map((unit) => ({ unit, cell })) ?? []);
  units.sort((a, b) => a.unit.id - b.unit.id);
  const remembered = keyOfMemory(renumbered(memory, (id) => units.findIndex(({ unit }) => unit.id === id)));
  return [...units.map(({ unit, cell }) => `${cell}${unit.name}:${unit.facing}`), remembered].join();
}

/** Breadth-first search on the rules themselves, with no tricks: the yardstick for the solver. */
export function plainLength(
  first: Scene,
  limit: number,
  keyOf: (scene: Scene) => string = describe,
): number | 'unsolvable' | 'unknown' {
  const seen = new Set([keyOf(first)]);
  let frontier = [first];
  for (let length = 1; frontier.length > 0; length++) {
    const next: Scene[] = [];
    for (const scene of frontier) {
      for (const move of MOVES) {
        const { state } = words.apply(scene, move);
        if (state.status === 'won') return length;
        const key = keyOf(state);
        if (state.status === 'playing' && !seen.has(key)) next.push(state);
        if (state.status === 'playing') seen.add(key);
      }
      if (seen.size > limit) return 'unknown';
    }
    frontier = next;
  }
  return 'unsolvable';
}
