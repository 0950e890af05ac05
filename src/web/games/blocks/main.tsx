import type { JSX } from 'preact';
import { address } from '../../platform/address.ts';
import { routes } from '../../platform/routes.ts';
import { asksForPlay } from '../../sources/shared-source.ts';
import { WhenReady } from '../../ui/states.tsx';
import { useLoading } from '../../ui/use-loading.ts';
import { MenuPage } from './menu/menu-page.tsx';
import { PlayPage } from './play/play-screen.tsx';
import { sourceAt } from './play/sources.ts';

function LazyFumenPage(): JSX.Element {
  const loading = useLoading('', () => import('./fumen/fumen-page.tsx'));
  return (
    <WhenReady loading={loading} back="/blocks">
      {({ FumenPage }) => <FumenPage />}
    </WhenReady>
  );
}

export function Main(): JSX.Element {
  if (routes.game('blocks').read().view === 'fumen') return <LazyFumenPage />;
  const isPlaying = routes.game('blocks').read().mode !== undefined || asksForPlay('blocks', address.value);
  return isPlaying ? <PlayPage source={() => sourceAt(address.value)} /> : <MenuPage />;
}
