import type { Options } from '../../../core/game.ts';
import { Random } from '../../../core/random.ts';
import type { Deal } from '../../../core/record.ts';
import type { Size } from '../../../games/slide/board.ts';
import { formatBoard } from '../../../games/slide/notation.ts';
import { scramble } from '../../../games/slide/scramble.ts';
import type { PlaySource } from '../../play/source.ts';
import { randomId } from '../../storage/id.ts';
import { draw } from './deck.ts';
import { FIRST_THEME, picturesOf } from './pictures.ts';
import { slideSettings } from './settings.ts';

export function dealScramble({ width, height }: Size, options: Options): Deal {
  return { puzzle: formatBoard(scramble(width, height, randomId())), origin: { kind: 'dealt' }, options };
}

/** The id of the picture that a play is cut from. One without is played with number tiles. */
export const pictureIdOf = ({ picture }: Options): string | undefined =>
  typeof picture === 'string' ? picture : undefined;

/** The next picture of the player's theme. */
function drawPicture(): string {
  const { theme: chosen, seen: decks } = slideSettings;
  const theme = picturesOf(chosen.value).length > 0 ? chosen.value : FIRST_THEME;
  const all = picturesOf(theme).map(({ id }) => id);
  const { drawn, seen } = draw(all, decks.value[theme] ?? [], Random.fromSeed(randomId()));
  decks.set({ ...decks.value, [theme]: seen });
  return drawn;
}

export const pictureSource: PlaySource = {
  slot: 'picture',
  path: '/slide',
  title: { en: 'Picture', zh: '图片' },
  deal: () => dealScramble(slideSettings.size.value, { picture: drawPicture() }),
};
