import { LockKeyhole } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { catalogue } from '../../i18n/catalogue.ts';
import { common } from '../../i18n/common.ts';
import { gameName } from '../../i18n/game-name.ts';
import { href } from '../../platform/address.ts';
import { isShown } from '../../settings/limits.ts';
import { listSummaries } from '../../storage/records.ts';
import { useStored } from '../../storage/use-stored.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Page, Section } from '../../ui/page.tsx';
import { Waiting } from '../../ui/states.tsx';
import { loadOutline } from '../home/outlines.ts';
import { counts, ladderOf, prizesOf } from '../home/progress.ts';
import { type Exhibit, pictureAlbums, portraitExhibits } from './exhibits.ts';
import './collection.css';

const t = catalogue({
  won: {
    en: (won: number, all: number) => `${won} of ${all} won`,
    zh: (won: number, all: number) => `已收集 ${won} 件，共 ${all} 件`,
  },
  heroes: { en: 'Heroes of the Three Kingdoms', zh: '三国英雄' },
  howHeroes: {
    en: (game: string) => `Solve levels of ${game} to win them.`,
    zh: (game: string) => `在${game}里过关，就能请到他们。`,
  },
  tales: { en: 'Their famous deeds', zh: '英雄故事' },
  howTales: {
    en: 'Each takes gold medals: levels solved in the fewest moves.',
    zh: '用最少的步数过关能得金牌，攒够金牌就能读故事。',
  },
  howPictures: {
    en: (game: string) => `Solve a picture in ${game}, and it is yours.`,
    zh: (game: string) => `在${game}里拼好一幅画，它就是你的了。`,
  },
});

async function loadWins() {
  const [puzzles, pictures, outline] = await Promise.all([
    listSummaries('klotski'),
    listSummaries('slide'),
    loadOutline('klotski'),
  ]);
  return { prizes: prizesOf(ladderOf(outline), puzzles.filter(counts)), pictures: pictures.filter(counts) };
}

const wonOf = (exhibits: readonly Exhibit[]): number => exhibits.filter(({ isWon }) => isWon).length;

function Frame({ exhibit, onOpen }: { exhibit: Exhibit; onOpen(): void }): JSX.Element {
  const { url, title, note, isWon, path } = exhibit;
  const content = (
    <>
      <span class="exhibit-frame">
        <img src={url} alt="" loading="lazy" />
        {!isWon && <LockKeyhole aria-hidden="true" />}
      </span>
      <b>{title}</b> <small>{note}</small>
    </>
  );
  return isWon ? (
    <button type="button" class="exhibit won" onClick={onOpen}>
      {content}
    </button>
  ) : (
    <a class="exhibit" href={href(path)}>
      {content}
    </a>
  );
}

interface WallProps {
  readonly look: 'heroes' | 'tales' | 'pictures';
  readonly title: string;
  readonly how?: string;
  readonly exhibits: readonly Exhibit[];
  onOpen(exhibit: Exhibit): void;
}

function Wall({ look, title, how, exhibits, onOpen }: WallProps): JSX.Element {
  return (
    <Section title={title} aside={`${wonOf(exhibits)}\u00a0/\u00a0${exhibits.length}`}>
      {how && <p class="muted">{how}</p>}
      <ul class={`wall ${look}`}>
        {exhibits.map((exhibit) => (
          <li key={exhibit.title}>
            <Frame exhibit={exhibit} onOpen={() => onOpen(exhibit)} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** What has been won, and what is still to win. It is all worked out from the plays. */
export function CollectionPage(): JSX.Element {
  const wins = useStored('records', loadWins);
  const [opened, setOpened] = useState<Exhibit>();
  if (!wins) return <Waiting />;
  const portraits = isShown('klotski') ? portraitExhibits(wins.prizes) : [];
  const albums = isShown('slide') ? pictureAlbums(wins.pictures) : [];
  const all = [...portraits, ...albums.flatMap(({ exhibits }) => exhibits)];
  const heroes = portraits.filter(({ shape }) => shape !== 'wide');
  const tales = portraits.filter(({ shape }) => shape === 'wide');
  return (
    <Page title={common.collection} subtitle={t.won(wonOf(all), all.length)}>
      {portraits.length > 0 && (
        <>
          <Wall
            look="heroes"
            title={t.heroes}
            how={t.howHeroes(gameName('klotski'))}
            exhibits={heroes}
            onOpen={setOpened}
          />
          <Wall look="tales" title={t.tales} how={t.howTales} exhibits={tales} onOpen={setOpened} />
        </>
      )}
      {albums.length > 0 && <p class="muted">{t.howPictures(gameName('slide'))}</p>}
      <div class="albums">
        {albums.map((album) => (
          <Wall key={album.title} look="pictures" {...album} onOpen={setOpened} />
        ))}
      </div>
      {opened && (
        <Dialog title={opened.title} onClose={() => setOpened(undefined)}>
          <img class="exhibit-whole" src={opened.url} alt="" />
          <p>{opened.about}</p>
        </Dialog>
      )}
    </Page>
  );
}
