import type { JSX } from 'preact';
import type { PlayRecord } from '../../../../core/record.ts';
import type { Summary } from '../../../../core/replay.ts';
import type { BlocksState } from '../../../../games/blocks/state.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { gameName } from '../../../i18n/game-name.ts';
import { inLanguage } from '../../../i18n/language.ts';
import { namedPath } from '../../../play/share-play.tsx';
import { PictureDialog } from '../../../share/picture-dialog.tsx';
import type { Poster } from '../../../share/poster.ts';
import { titleOf } from '../menu/variants.ts';
import { aimOfPlay } from '../scores/ranking.ts';
import { paintState, showcase } from '../showcase.ts';
import { type Figure, figureName, figureOf } from './figures.ts';
import { pathOf } from './sources.ts';

const t = catalogue({
  beat: { en: 'Can you beat it?', zh: '你能超过我吗？' },
  helped: { en: 'Played with help. Your turn!', zh: '这一局用了辅助，该你了！' },
});

/** The one that counts comes first. */
const FIGURES_OF_AIM: Readonly<Record<ReturnType<typeof aimOfPlay>, readonly Figure[]>> = {
  speed: ['time', 'lines'],
  life: ['time', 'lines'],
  dug: ['dug', 'time'],
  score: ['score', 'lines'],
};

interface ShareResultProps {
  readonly record: PlayRecord;
  readonly summary: Summary;
  readonly state: BlocksState;
  onClose(): void;
}

/** The well as it ended, with a link to the mode. A daily is the same for everyone, so it shows as it began. */
export function ShareResult({ record, summary, state, onClose }: ShareResultProps): JSX.Element {
  const daily = namedPath(record);
  const figures = FIGURES_OF_AIM[aimOfPlay(state.options)];
  const poster: Poster = {
    heading: gameName('blocks'),
    title: inLanguage(titleOf(state.options)),
    figures: figures.map((figure) => [figureName[figure], figureOf(figure, state)]),
    invitation: summary.assisted ? t.helped : t.beat,
    boards: async () => [daily ? await showcase.paint(record) : paintState(state)],
  };
  return <PictureDialog poster={poster} path={daily ?? pathOf(state.options)} onClose={onClose} />;
}
