import type { JSX } from 'preact';
import { slide } from '../../../games/slide/rules.ts';
import { hasSharedSource, sharedSource } from '../../play/shared-source.ts';
import type { PlaySource } from '../../play/source.ts';
import { usePuzzlePlay } from '../../play/use-puzzle-play.ts';
import { type Address, address } from '../../shell/address.ts';
import { WhenReady } from '../../ui/states.tsx';
import { pictureSource, withPicture } from './deal.ts';
import { loadPhotos } from './photos/store.ts';
import { PictureScreen } from './picture-screen.tsx';

async function findSource(at: Address): Promise<PlaySource> {
  await loadPhotos();
  if (!hasSharedSource(at)) return pictureSource;
  const [source, picture] = [await sharedSource('slide', at), at.query.get('picture')];
  return picture ? withPicture(source, picture) : source;
}

export function Main(): JSX.Element {
  const loading = usePuzzlePlay(slide, () => findSource(address.value));
  return <WhenReady loading={loading}>{(play) => <PictureScreen play={play} />}</WhenReady>;
}
