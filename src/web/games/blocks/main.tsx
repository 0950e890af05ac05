import type { JSX } from 'preact';
import { hasSharedSource } from '../../play/shared-source.ts';
import { address } from '../../shell/address.ts';
import { MenuPage } from './menu/menu-page.tsx';
import { PlayPage } from './play/play-screen.tsx';
import { sourceAt } from './play/sources.ts';

export function Main(): JSX.Element {
  const isPlaying = address.value.query.has('mode') || hasSharedSource(address.value);
  return isPlaying ? <PlayPage source={() => sourceAt(address.value)} /> : <MenuPage />;
}
