/** The result of an attempt that did not finish. It sorts last, and spoils any mean that counts it. */
export const DNF = Number.POSITIVE_INFINITY;

export const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Those that an average counts, the best first: all but the best and the worst 5%, each rounded up. */
export function counted<Item>(items: readonly Item[], resultOf: (item: Item) => number): Item[] {
  const dropped = items.length > 2 ? Math.ceil(items.length / 20) : 0;
  // Two DNFs differ by NaN.
  return items.toSorted((one, other) => resultOf(one) - resultOf(other) || 0).slice(dropped, items.length - dropped);
}

/** The average of the last `count` results. Nothing if there are fewer. */
export const averageOf = (results: readonly number[], count: number): number | undefined =>
  results.length < count ? undefined : meanOf(counted(results.slice(-count), Number));

/** Some attempts in a row, and their average. One attempt is its own. */
export interface Streak<Item> {
  readonly items: readonly Item[];
  readonly average: number;
}

export function latestStreak<Item extends { readonly result: number }>(
  attempts: readonly Item[],
  count: number,
  end = attempts.length,
): Streak<Item> | undefined {
  if (end < count) return undefined;
  const items = attempts.slice(end - count, end);
  const results = items.map(({ result }) => result);
  return { items, average: meanOf(counted(results, Number)) };
}

/** The best `count` in a row within any of these lists. Of equals it is the first, which set the mark. */
export function bestStreak<Item extends { readonly result: number }>(
  lists: readonly (readonly Item[])[],
  count: number,
): Streak<Item> | undefined {
  let best: Streak<Item> | undefined;
  for (const attempts of lists) {
    for (let end = count; end <= attempts.length; end++) {
      const streak = latestStreak(attempts, count, end);
      if (streak && (!best || streak.average < best.average)) best = streak;
    }
  }
  return best;
}
