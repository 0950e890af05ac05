// What the solver asks of other threads.
import type { Threads } from '../../../core/solver.ts';
import { type Course, solveByTables } from './by-tables.ts';
import type { Path } from './grid.ts';
import { Pace, type Plan } from './pace.ts';
import { type PassTask, runPass, share } from './pass.ts';
import type { Tables } from './tables.ts';

interface BeamTask {
  readonly tables: Tables;
  readonly course: Course;
  readonly plan: Plan;
}

/** An empty task only starts a thread. */
export type Task = PassTask | BeamTask | undefined;

export function runTask(task: Task, now: () => number): unknown {
  if (!task) return undefined;
  return 'course' in task
    ? solveByTables(task.tables, task.course, 'stm', new Pace(now, task.plan))
    : runPass(task, now);
}

export const sendBeam = (threads: Threads, task: BeamTask): Promise<Path | undefined> =>
  threads.run({ ...task, tables: share(task.tables) } satisfies Task) as Promise<Path | undefined>;

/** A beam that is sent to a thread that has yet to start would end late. */
export const wake = (threads: Threads): Promise<unknown> =>
  Promise.all(Array.from({ length: threads.count }, () => threads.run(undefined satisfies Task)));
