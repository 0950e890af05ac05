import { BookOpen, ClipboardPaste, PencilRuler } from 'lucide-preact';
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
import { OpenDialog } from '../../play/open-dialog.tsx';
import { puzzlePath } from '../../share/links.ts';
import { navigate } from '../../shell/address.ts';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { Waiting } from '../../ui/states.tsx';
import { Thumbnail } from './thumbnail.tsx';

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
      {groups.map((group) => (
        <LevelGroup key={group.title} {...group} />
      ))}
      {dialog === 'open' && (
        <OpenDialog
          game="words"
          example={'CAT IS YOU . FLAG IS WIN\n. cat . rock . flag .'}
          onOpen={({ puzzle, title }) => navigate(puzzlePath('words', puzzle, title))}
          onClose={close}
        />
      )}
    </Page>
  );
}
