import { isTestPlay } from './record.ts';
import type { Summary } from './replay.ts';

/** The best first. */
export const MEDALS = ['gold', 'silver', 'bronze'] as const;
export type Medal = (typeof MEDALS)[number];

export function medalFor(length: number, par: number): Medal {
  if (length <= par) return 'gold';
  return 2 * length <= 3 * par ? 'silver' : 'bronze';
}

/** How far a player has come with one puzzle. */
export interface Standing {
  readonly completed: boolean;
  /** The shortest unassisted win. */
  readonly best?: number;
}

export const UNTRIED: Standing = { completed: false };

/** Standings by puzzle identity, so that reordering or renaming levels loses nothing. */
export function standings(summaries: readonly Summary[], metric: string): Map<string, Standing> {
  const result = new Map<string, Standing>();
  const plays = summaries.filter((summary) => summary.begun && !isTestPlay(summary));
  for (const { identity, outcome, assisted, totals } of plays) {
    const { completed, best } = result.get(identity) ?? UNTRIED;
    const won = outcome === 'won';
    result.set(identity, {
      completed: completed || won,
      best: won && !assisted ? Math.min(totals[metric], best ?? Number.POSITIVE_INFINITY) : best,
    });
  }
  return result;
}
