// Different runs of moves can have the same effect: three moves round a 2x2 block, twice, end the same either way
// round. Of each such set only the shortest, first run is needed. This finite automaton (after Taylor and Korf)
// offers only the moves that complete no needless run, undoing the last move among them.
import type { Size } from '../board.ts';
import { neighboursOf } from './grid.ts';

/** Longer runs prune a little more, and take twice as long to list for each further move. */
const LONGEST_RUN = 8;

/** For each state, the cells that the gap may go to and the states that follow. State `n` is a start in cell `n`. */
export type Automaton = readonly { readonly gap: number; readonly moves: readonly (readonly [number, number])[] }[];

interface Run {
  readonly gap: number;
  /** Where the run began, and then where each cell's content began. */
  readonly effect: string;
  readonly parent?: Run;
  /** This run without its first move. */
  readonly tail?: Run;
  /** The runs that go on from here and are not needless, by the gap's next cell. */
  readonly next: Map<number, Run>;
  /** Set if the automaton must remember this run, because it can grow into a needless one. */
  state?: number;
}

function swapped(effect: string, one: number, other: number): string {
  const low = Math.min(one, other) + 1;
  const high = Math.max(one, other) + 1;
  return effect.slice(0, low) + effect[high] + effect.slice(low + 1, high) + effect[low] + effect.slice(high + 1);
}

export function buildAutomaton(size: Size): Automaton {
  const neighbours = neighboursOf(size);
  const untouched = String.fromCharCode(...neighbours.keys());
  const starts = neighbours.map(
    (_, gap): Run => ({ gap, effect: untouched[gap] + untouched, next: new Map(), state: gap }),
  );
  const states = [...starts];
  const effects = new Set(starts.map((run) => run.effect));

  let layer = starts;
  for (let length = 1; length <= LONGEST_RUN; length++) {
    const longer: Run[] = [];
    for (const run of layer) {
      for (const gap of neighbours[run.gap]) {
        const tail = run.tail ? run.tail.next.get(gap) : starts[gap];
        if (!tail) continue;
        const effect = swapped(run.effect, run.gap, gap);
        if (effects.has(effect)) {
          for (let at: Run | undefined = run; at && at.state === undefined; at = at.parent) {
            at.state = states.push(at) - 1;
          }
          continue;
        }
        effects.add(effect);
        const child: Run = { gap, effect, parent: run, tail, next: new Map(), state: undefined };
        run.next.set(gap, child);
        longer.push(child);
      }
    }
    layer = longer;
  }

  const stateOf = (run: Run): number => run.state ?? stateOf(run.tail ?? starts[run.gap]);
  return states.map(({ gap, next }) => ({ gap, moves: [...next].map(([cell, run]) => [cell, stateOf(run)] as const) }));
}
