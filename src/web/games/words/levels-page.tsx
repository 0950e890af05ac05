import { BookOpen, ClipboardPaste, Infinity as Endless, PencilRuler } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { findGame } from '../../../games/index.ts';
import { chapters } from '../../../games/words/levels/index.ts';
import { words } from '../../../games/words/rules.ts';
import { common } from '../../i18n/common.ts';
import { inLanguage } from '../../i18n/language.ts';
import { LevelGroup, Suggestion } from '../../levels/level-list.tsx';
import { levelPath } from '../../levels/level-source.ts';
import { useStandings } from '../../levels/use-standings.ts';
import { EndlessDialog, endlessText } from '../../play/endless-dialog.tsx';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { Waiting } from '../../ui/states.tsx';
import { HostPacks } from './packs/host-packs.tsx';
import { ImportDialog } from './packs/import-dialog.tsx';
import { PackList } from './packs/pack-list.tsx';
import { playLevel } from './packs/packs.ts';
import { Thumbnail } from './thumbnail.tsx';

const BANDS = {
  easy: { min: 6, max: 11 },
  medium: { min: 12, max: 17 },
  hard: { min: 18, max: 25 },
  expert: { min: 26, max: 40 },
};

export function LevelsPage(): JSX.Element {
  const standingOf = useStandings(words);
  const [dialog, setDialog] = useState<'endless' | 'open'>();
  const close = (): void => setDialog(undefined);
  if (!standingOf) return <Waiting />;
  const groups = chapters.map((chapter) => ({
    title: inLanguage(chapter.name),
    levels: chapter.levels.map((level) => ({
      par: level.par,
      name: inLanguage(level.name),
      path: levelPath('words', level),
      standing: standingOf(level.puzzle),
      thumbnail: <Thumbnail puzzle={level.puzzle} />,
    })),
  }));
  return (
    <Page title={inLanguage(findGame('words').name)}>
      <Suggestion levels={groups.flatMap(({ levels }) => levels)}>
        <Button look="tool" icon={Endless} onClick={() => setDialog('endless')}>
          {endlessText.title}
        </Button>
        <Button look="tool" icon={PencilRuler} to="/words/edit">
          {common.editor}
        </Button>
        <Button look="tool" icon={ClipboardPaste} onClick={() => setDialog('open')}>
          {common.open}
        </Button>
        <Button look="tool" icon={BookOpen} to="/help?game=words">
          {common.help}
        </Button>
      </Suggestion>
      <PackList />
      <HostPacks />
      {groups.map((group) => (
        <LevelGroup key={group.title} {...group} />
      ))}
      {dialog === 'open' && <ImportDialog onLevel={playLevel} onClose={close} />}
      {dialog === 'endless' && <EndlessDialog game="words" bands={BANDS} onClose={close} />}
    </Page>
  );
}
