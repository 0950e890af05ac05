import { isSecondGo } from '../../../core/record.ts';
import { shownAs } from '../../../games/index.ts';
import type { Measure } from '../../coach/coach.ts';
import type { Row } from './rows.ts';

export interface Result {
  readonly row: Row;
  readonly value: number;
}

/** The measure of each finished play that had no help and no earlier look at its deal, in the order given. */
export function resultsOf(rows: readonly Row[], measure: Measure): Result[] {
  return rows.flatMap((row) => {
    const { summary, par, coach, isStruckOff } = row;
    const isVoid = isStruckOff || summary.assisted || summary.outcome === 'playing' || coach.voidMark?.(summary);
    const value = isVoid || isSecondGo(summary.origin) ? undefined : measure.of(summary, par);
    return value !== undefined && Number.isFinite(value) ? { row, value } : [];
  });
}

/** The first of equals, since it set the mark. */
export function bestOf(results: readonly Result[], { better }: Measure): Result | undefined {
  const sign = better === 'lower' ? 1 : -1;
  return results.reduce<Result | undefined>(
    (best, result) => (!best || sign * (result.value - best.value) < 0 ? result : best),
    undefined,
  );
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** At most `count` values, each the mean of a run of neighbours. */
export function thinned(values: readonly number[], count: number): number[] {
  const runs = Math.min(count, values.length);
  const edge = (run: number): number => Math.floor((run * values.length) / runs);
  return Array.from({ length: runs }, (_, run) => mean(values.slice(edge(run), edge(run + 1))));
}

/** Each value, averaged with up to `span - 1` before it. */
export const rollingMean = (values: readonly number[], span: number): number[] =>
  values.map((_, index) => mean(values.slice(Math.max(0, index + 1 - span), index + 1)));

export function byCategory(rows: readonly Row[]): Row[][] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const key = `${shownAs(row.summary)}/${row.category.key}`;
    const group = groups.get(key) ?? [];
    group.push(row);
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** What one chart shows. */
export interface Progress {
  readonly results: Result[];
  /** Whether they are alike enough for one to be the best. */
  readonly hasBest: boolean;
  /** The name of the category that they were narrowed to. */
  readonly only?: string;
}

/** A 2x2's time says nothing beside a 5x5's, so of several categories it takes the one that was finished most often. */
export function progressIn(rows: readonly Row[], measure: Measure): Progress {
  if (measure.isUniversal) return { results: resultsOf(rows, measure), hasBest: true };
  const groups = byCategory(rows).map((group) => ({ ...group[0].category, results: resultsOf(group, measure) }));
  const [{ results, isMixed, name }] = groups.toSorted((a, b) => b.results.length - a.results.length);
  return { results, hasBest: !isMixed, only: groups.length > 1 ? name : undefined };
}
