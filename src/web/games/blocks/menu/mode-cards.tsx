import type { ComponentChildren, JSX } from 'preact';
import type { Summary } from '../../../../core/replay.ts';
import { variantOf } from '../../../../games/blocks/home.ts';
import { CLASSIC_MODES } from '../../../../games/blocks/options.ts';
import type { BlocksState } from '../../../../games/blocks/state.ts';
import { type Variant, variantsAmong } from '../../../../games/blocks/variants.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { common } from '../../../i18n/common.ts';
import { inLanguage } from '../../../i18n/language.ts';
import { href } from '../../../platform/address.ts';
import { livesAt } from '../../../play/source.ts';
import { inProgress, listOwnPlays } from '../../../storage/homes.ts';
import { useStored } from '../../../storage/use-stored.ts';
import { Section } from '../../../ui/page.tsx';
import { WhenNear } from '../../../ui/when-near.tsx';
import { BoardView } from '../board.tsx';
import { pictureOf } from '../picture.ts';
import { pathOf } from '../play/sources.ts';
import { Scene } from '../scene.tsx';
import { bestOf } from '../scores/ranking.ts';
import { listPlays, resultOf } from '../scores/scores.ts';
import { blocksText } from '../wording.ts';
import { aimOf, type Offer } from './modes.ts';
import { particularsOf, titleOf, variantAt } from './variants.ts';

const t = catalogue({
  unfinished: { en: 'In progress', zh: '进行中' },
  variants: { en: 'Your other challenges', zh: '你玩过的其他挑战' },
});

const MODERN: readonly Offer[] = ['marathon', 'sprint', 'ultra', 'dig', 'survival', 'practice', 'bot', 'versus'];

const PICTURES: Readonly<Record<Offer, BlocksState>> = {
  easy: pictureOf('J...../JJJ...', 6, ['O', 3, 3, 0]),
  extreme: pictureOf('Z...../ZZ..L./JZ..L./JJJ.LL', 6, ['S', 2, 3, 1]),
  duel: pictureOf('T....S/TT..SS/TZ..SJ/ZZ...J/Z...JJ', 6),
  marathon: pictureOf('.....L/OO.LLL/OO.JJJ', 6, ['J', 1, 3, 1]),
  sprint: pictureOf('LLLJJ./LOOJZ./SOOZZ./SSTZT.', 6, ['I', 3, 2, 1]),
  ultra: pictureOf('LL..../L...ZZ/LJ.SSZ', 6, ['T', 1, 0, 2]),
  dig: pictureOf('#.####/###.##/.#####/####.#', 6, ['L', 1, 3, 2]),
  survival: pictureOf('..SS../#.####/####.#/.#####/##.###', 6),
  practice: pictureOf('SS..../JSS..O', 6, ['T', 2, 3, 0]),
  bot: pictureOf('.O..O./....../Z....Z/.ZZZZ./......', 6),
  versus: pictureOf('OO..../OO.ZZ./####.#/####.#', 6, ['J', 2, 3, 0]),
};

interface Progress {
  readonly summaries: readonly Summary[];
  readonly unfinished: readonly Summary[];
}

async function loadProgress(): Promise<Progress> {
  return { summaries: await listPlays(), unfinished: inProgress(await listOwnPlays('blocks')) };
}

/** Whether a game of this variant waits, and its best. Nothing if there is neither. */
function standingOf(variant: Variant, progress?: Progress): ComponentChildren {
  const best = progress && bestOf(progress.summaries, variant);
  const isUnfinished = progress?.unfinished.some(livesAt(variantOf(variant)));
  return (
    (best || isUnfinished) && (
      <small>
        {isUnfinished && <mark>{t.unfinished}</mark>}
        {best && `${common.best} ${resultOf(best)}`}
      </small>
    )
  );
}

function ModeCard({ offer, progress }: { offer: Offer; progress?: Progress }): JSX.Element {
  const usual = variantAt(offer === 'bot' ? { mode: 'versus', bot: true } : { mode: offer });
  return (
    <li>
      <a class="b-mode" href={href(pathOf(usual))}>
        <div aria-hidden="true">
          <Scene class="b-mode-picture">
            <WhenNear aspect={1}>
              <BoardView bare state={PICTURES[offer]} />
            </WhenNear>
          </Scene>
        </div>
        <div>
          <h3>{inLanguage(titleOf(usual))}</h3>
          <p>{aimOf[offer]}</p>
          {standingOf(usual, progress)}
        </div>
      </a>
    </li>
  );
}

/** Other lengths and the like are listed only once they have been played. */
function PlayedVariants({ progress }: { progress: Progress }): ComponentChildren {
  const played = variantsAmong(progress.summaries);
  const rows = MODERN.flatMap((mode) => played.filter((variant) => variant.mode === mode))
    .map((variant) => ({ variant, standing: standingOf(variant, progress) }))
    .filter(({ variant, standing }) => standing && particularsOf(variant).length > 0);
  return (
    rows.length > 0 && (
      <Section title={t.variants}>
        <ul class="b-modes">
          {rows.map(({ variant, standing }) => (
            <li key={variantOf(variant)}>
              <a class="b-variant" href={href(pathOf(variant))}>
                {inLanguage(titleOf(variant))} {standing}
              </a>
            </li>
          ))}
        </ul>
      </Section>
    )
  );
}

export function ModeCards(): JSX.Element {
  const progress = useStored('records', loadProgress);
  const group = (title: string, offers: readonly Offer[]): JSX.Element => (
    <Section title={title}>
      <ul class="b-modes">
        {offers.map((offer) => (
          <ModeCard key={offer} offer={offer} progress={progress} />
        ))}
      </ul>
    </Section>
  );
  return (
    <>
      {group(blocksText.classic, CLASSIC_MODES)}
      {group(blocksText.modern, MODERN)}
      {progress && <PlayedVariants progress={progress} />}
    </>
  );
}
