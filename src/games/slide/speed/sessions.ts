// A session holds no solves. Each solve names its session, and what was deleted or reset is listed apart from the plays.
import type { Attempt } from './attempts.ts';

/** Attempts that were taken out of their session. Their plays stay, so forgetting this brings them back. */
export interface Clearing {
  /** A deleted solve counts for nothing. Those that a reset swept away still count towards the player's bests. */
  readonly kind: 'delete' | 'reset';
  readonly runs: readonly string[];
}

export const deletedRuns = (clearings: readonly Clearing[]): Set<string> =>
  new Set(clearings.flatMap(({ kind, runs }) => (kind === 'delete' ? runs : [])));

/** What a session shows now. */
export function inSession(attempts: readonly Attempt[], session: string, clearings: readonly Clearing[]): Attempt[] {
  const cleared = new Set(clearings.flatMap(({ runs }) => runs));
  return attempts.filter((attempt) => attempt.session === session && !cleared.has(attempt.run));
}

/** All that count towards bests, in the lists that averages were taken over: each session, from one reset to the next. */
export function sittingsOf(attempts: readonly Attempt[], clearings: readonly Clearing[]): Attempt[][] {
  const deleted = deletedRuns(clearings);
  const resets = new Map(clearings.flatMap(({ runs }, index) => runs.map((run) => [run, index])));
  const sittings = new Map<string, Attempt[]>();
  for (const attempt of attempts.filter(({ run }) => !deleted.has(run))) {
    const key = `${resets.get(attempt.run)}/${attempt.session}`;
    const sitting = sittings.get(key) ?? [];
    sitting.push(attempt);
    sittings.set(key, sitting);
  }
  return [...sittings.values()];
}
