// One pass of IDA*, on one thread or on many. Every thread walks the top of the same tree, and searches below only
// those forks that it claims from a shared counter, so the work evens out with no messages.
import type { Threads } from '../../../core/solver.ts';
import { DepthFirst } from './depth-first.ts';
import type { Path } from './grid.ts';
import type { Assessed, Tables } from './tables.ts';

/** Deep enough for thousands of forks, and shallow enough that walking the top costs little. */
const FORK_DEPTH = 14;
const NEXT_FORK = 0;
const SOLVED = 1;

export interface PassTask {
  readonly tables: Tables;
  readonly start: Assessed;
  /** The most moves that a solution may have. */
  readonly length: number;
  readonly milliseconds: number;
  /** The counters that the threads share, if there are any. */
  readonly shared?: Int32Array;
}

export interface PassResult {
  readonly path?: Path;
  /** Whether it is certain that no solution is so short. */
  readonly exhausted: boolean;
  readonly positions: number;
}

export function runPass(task: PassTask, now: () => number, onProgress?: (positions: number) => void): PassResult {
  const { tables, start, length, shared } = task;
  const deadline = now() + task.milliseconds;
  const search = new DepthFirst(tables, start, length);
  let claimed = -1;
  for (let fork = 0; ; ) {
    const stop = search.run(shared ? FORK_DEPTH : undefined);
    const { positions } = search;
    if (stop === 'exhausted') return { exhausted: true, positions };
    if (stop === 'solved') {
      if (shared) Atomics.store(shared, SOLVED, 1);
      return { path: search.path, exhausted: false, positions };
    }
    if (now() >= deadline || (shared && Atomics.load(shared, SOLVED))) return { exhausted: false, positions };
    if (shared && stop === 'at-fork') {
      if (claimed < fork) claimed = Atomics.add(shared, NEXT_FORK, 1);
      if (claimed !== fork++) search.skip();
    }
    onProgress?.(positions);
  }
}

const sharedCopies = new WeakMap<Tables, Tables>();

/** Whether a pass of about so many positions repays its messages and, the first time, the start of the threads. */
export const isWorthSharing = (tables: Tables, positions: number): boolean =>
  positions > (sharedCopies.has(tables) ? 50_000 : 1_000_000);

function sharedBuffer({ buffer }: Int32Array | Uint16Array): SharedArrayBuffer {
  const copy = new SharedArrayBuffer(buffer.byteLength);
  new Uint8Array(copy).set(new Uint8Array(buffer));
  return copy;
}

/** A copy whose large arrays other threads can read in place. */
export function share(tables: Tables): Tables {
  const shared = sharedCopies.get(tables) ?? {
    ...tables,
    bits: new Int32Array(sharedBuffer(tables.bits)),
    links: new Int32Array(sharedBuffer(tables.links)),
    lifts: new Uint16Array(sharedBuffer(tables.lifts)),
  };
  sharedCopies.set(tables, shared);
  return shared;
}

/** This thread takes its part through `runHere`, so that a pass gets on even while the others wait for a core. */
export async function runSharedPass(
  task: PassTask,
  threads: Threads,
  runHere: (task: PassTask) => PassResult,
): Promise<PassResult> {
  const shared = new Int32Array(new SharedArrayBuffer(8));
  const sent: PassTask = { ...task, tables: share(task.tables), shared };
  const others = Array.from({ length: threads.count }, () => threads.run(sent) as Promise<PassResult>);
  const results = [runHere(sent), ...(await Promise.all(others))];
  return {
    path: results.find(({ path }) => path)?.path,
    exhausted: results.every(({ exhausted }) => exhausted),
    positions: results.reduce((sum, { positions }) => sum + positions, 0),
  };
}
