import { useEffect, useMemo, useState } from 'preact/hooks';

type Stage =
  { readonly status: 'running' | 'done' | 'stopped' } | { readonly status: 'failed'; readonly error: unknown };

export type Analysis<Result> = Stage & {
  /** The latest, if there has been one. */
  readonly result?: Result;
  stop(): void;
};

/** Follows ever fuller results, from when the caller appears until they end, are stopped or are no longer wanted. */
export function useAnalysis<Result>(analyse: (signal: AbortSignal) => AsyncIterable<Result>): Analysis<Result> {
  const controller = useMemo(() => new AbortController(), []);
  const [result, setResult] = useState<Result>();
  const [stage, setStage] = useState<Stage>({ status: 'running' });
  useEffect(() => {
    const { signal } = controller;
    async function follow(): Promise<void> {
      for await (const fuller of analyse(signal)) {
        signal.throwIfAborted();
        setResult(fuller);
      }
    }
    follow().then(
      () => setStage({ status: 'done' }),
      (error: unknown) => setStage(signal.aborted ? { status: 'stopped' } : { status: 'failed', error }),
    );
    return () => controller.abort();
  }, [controller]);
  return { ...stage, result, stop: () => controller.abort() };
}
