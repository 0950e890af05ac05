import type { Summary } from '../../../core/replay.ts';
import { formatBoard } from '../../../games/slide/notation.ts';
import { scramble } from '../../../games/slide/scramble.ts';
import { portraitOf } from '../../games/klotski/portrait.ts';
import { creditOf } from '../../games/slide/caption.tsx';
import { pictureIdOf } from '../../games/slide/deal.ts';
import { HOST_THEME, OWN_THEME, picturesOf, themeName, themes } from '../../games/slide/pictures.ts';
import { catalogue, plural } from '../../i18n/catalogue.ts';
import { inLanguage } from '../../i18n/language.ts';
import { routes } from '../../platform/routes.ts';
import type { Prize } from '../home/progress.ts';
import { PORTRAITS, stillNeeded } from './portraits.ts';

const t = catalogue({
  levels: { en: (count: number) => `Solve ${count} more`, zh: (count: number) => `再过 ${count} 关` },
  golds: { en: (count: number) => plural(count, 'more gold'), zh: (count: number) => `再得 ${count} 枚金牌` },
  piece: { en: 'Solve it', zh: '去拼好' },
});

/** Something to win. */
export interface Exhibit {
  readonly url?: string;
  readonly title: string;
  readonly isWon: boolean;
  /** Under its title: how to win it, or how it was won. */
  readonly note?: string;
  /** Beside it, when it is opened. */
  readonly about?: string;
  /** Where it can be won. */
  readonly path: string;
  readonly shape?: 'tall' | 'wide';
}

export const portraitExhibits = (prizes: readonly Prize[]): Exhibit[] =>
  PORTRAITS.map((portrait) => {
    const { face, name, story, needs } = portrait;
    const needed = stillNeeded(portrait, prizes);
    return {
      url: portraitOf({ name, face }),
      title: inLanguage(name),
      isWon: needed === 0,
      note: needed > 0 ? t[needs[1]](needed) : undefined,
      about: inLanguage(story),
      path: '/klotski',
      shape: (['tall', 'wide'] as const).find((shape) => face.endsWith(shape)),
    };
  });

/** By picture, the rows of the largest board on which it was solved. */
function largestBoards(plays: readonly Summary[]): Map<string | undefined, string[][]> {
  const boards = plays
    .filter(({ outcome }) => outcome === 'won')
    .map(({ options, identity }) => [pictureIdOf(options), identity.split('/').map((row) => row.split(' '))] as const);
  const cells = ([, rows]: (typeof boards)[number]): number => rows.length * rows[0].length;
  return new Map(boards.sort((one, other) => cells(one) - cells(other)));
}

/** The app's own pictures, an album at a time. Each is won by solving it, at any size. */
export function pictureAlbums(plays: readonly Summary[]): { title: string; exhibits: Exhibit[] }[] {
  const boards = largestBoards(plays);
  return themes()
    .filter((theme) => theme !== OWN_THEME && theme !== HOST_THEME)
    .map((theme) => ({
      title: inLanguage(themeName(theme)),
      exhibits: picturesOf(theme).map((picture) => {
        const { id, url } = picture;
        const title = inLanguage(picture.title);
        const rows = boards.get(id);
        return {
          url,
          title,
          isWon: !!rows,
          note: rows ? `${rows[0].length}×${rows.length}` : t.piece,
          about: creditOf(picture),
          path: routes.game('slide').to({ puzzle: formatBoard(scramble(3, 3, id)), picture: id, title }),
        };
      }),
    }));
}
