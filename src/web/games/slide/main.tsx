import type { JSX } from 'preact';
import { slide } from '../../../games/slide/rules.ts';
import { parseEvent } from '../../../games/slide/speed/events.ts';
import { type Address, address } from '../../platform/address.ts';
import type { PlaySource } from '../../play/source.ts';
import { parseParRange, puzzleSource, wishAt } from '../../sources/shared-source.ts';
import { pictureSource, withPicture } from './deal.ts';
import { endlessPictures } from './endless.ts';
import { Play } from './play.tsx';
import { speedSettings } from './speed/settings.ts';
import { onSpeedScreen, speedSource } from './speed/source.ts';

async function sourceAt(at: Address): Promise<PlaySource> {
  const wish = await wishAt('slide', at);
  const { speed, endless, picture, puzzle, daily, ranked } = wish;
  if (speed !== undefined) return speedSource(parseEvent(speed || speedSettings.event.value));
  if (endless !== undefined) return endlessPictures(parseParRange(endless));
  if ((puzzle ?? daily ?? ranked) === undefined) return pictureSource;
  const source = await puzzleSource(slide, wish);
  if (source.ranking) return onSpeedScreen(source);
  return picture ? withPicture(source, picture) : source;
}

export function Main(): JSX.Element {
  return <Play findSource={() => sourceAt(address.value)} />;
}
