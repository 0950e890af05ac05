import type { JSX } from 'preact';
import { WhenReady } from '../../../ui/states.tsx';
import { useLoading } from '../../../ui/use-loading.ts';
import type { AnalysisProps } from './analysis.tsx';

/** Few games are analysed, so the script waits until one is. */
export function LazyAnalysis(props: AnalysisProps): JSX.Element {
  const loading = useLoading('', () => import('./analysis.tsx'));
  return (
    <WhenReady loading={loading} back="/blocks">
      {({ Analysis }) => <Analysis {...props} />}
    </WhenReady>
  );
}
