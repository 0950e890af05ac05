import type { JSX } from 'preact';
import { slide } from '../../../games/slide/rules.ts';
import { eventOf, legOf } from '../../../games/slide/speed/attempts.ts';
import type { PlaySource } from '../../play/source.ts';
import { usePuzzlePlay } from '../../play/use-puzzle-play.ts';
import { WhenReady } from '../../ui/states.tsx';
import { loadPhotos } from './photos/store.ts';
import { PictureScreen } from './picture-screen.tsx';
import type { SlidePlay } from './play-board.tsx';
import { SpeedScreen } from './speed/speed-screen.tsx';
import './host-pictures.ts';

function Screen({ play }: { play: SlidePlay }): JSX.Element {
  const leg = legOf(play.record.value);
  return leg && eventOf(play.record.value) ? <SpeedScreen play={play} leg={leg} /> : <PictureScreen play={play} />;
}

/** Plays what a source deals. The option `speed`, such as `4x4`, brings the timer; `picture` brings a picture. */
export function Play({ findSource }: { findSource(): PlaySource | Promise<PlaySource> }): JSX.Element {
  const loading = usePuzzlePlay(slide, () => loadPhotos().then(findSource));
  return <WhenReady loading={loading}>{(play) => <Screen play={play} />}</WhenReady>;
}
