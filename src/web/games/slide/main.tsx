import type { JSX } from 'preact';
import { slide } from '../../../games/slide/rules.ts';
import { hasSharedSource, sharedSource } from '../../play/shared-source.ts';
import { usePuzzlePlay } from '../../play/use-puzzle-play.ts';
import { address } from '../../shell/address.ts';
import { WhenReady } from '../../ui/states.tsx';
import { pictureSource } from './deal.ts';
import { PictureScreen } from './picture-screen.tsx';

export function Main(): JSX.Element {
  const loading = usePuzzlePlay(slide, () =>
    hasSharedSource(address.value) ? sharedSource('slide', address.value) : pictureSource,
  );
  return <WhenReady loading={loading}>{(play) => <PictureScreen play={play} />}</WhenReady>;
}
