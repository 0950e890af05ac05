/** A file in this folder named `*.bench.ts` default-exports one of these. It returns the lines to print. */
export type Benchmark = () => Promise<string[]>;

export async function millisecondsOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Times both in one run, so that the ratio means the same on any machine. */
export async function compare(label: string, ours: () => unknown, reference: () => unknown): Promise<string> {
  const ourTime = await millisecondsOf(ours);
  const referenceTime = await millisecondsOf(reference);
  const ratio = (ourTime / referenceTime).toPrecision(2);
  return `${label}: ${ourTime.toFixed(0)} ms against ${referenceTime.toFixed(0)} ms, ratio ${ratio}`;
}
