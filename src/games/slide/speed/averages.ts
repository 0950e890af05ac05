/** The time of an attempt that did not finish. It sorts last, and spoils any mean that counts it. */
export const DNF = Number.POSITIVE_INFINITY;

/** The mean of the last `count` times without the best and the worst 5%, each rounded up. Nothing if there are fewer. */
export function averageOf(times: readonly number[], count: number): number | undefined {
  if (times.length < count) return undefined;
  const dropped = Math.ceil(count / 20);
  const kept = times
    .slice(-count)
    .sort((one, other) => (one === other ? 0 : one - other))
    .slice(dropped, count - dropped);
  return Math.round(kept.reduce((sum, time) => sum + time, 0) / kept.length);
}

export const bestOf = (times: readonly number[]): number | undefined =>
  times.length > 0 ? times.reduce((best, time) => Math.min(best, time)) : undefined;

/** The best average of any `count` times in a row. */
export function bestAverageOf(times: readonly number[], count: number): number | undefined {
  return bestOf(times.flatMap((_, first) => averageOf(times.slice(first, first + count), count) ?? []));
}
