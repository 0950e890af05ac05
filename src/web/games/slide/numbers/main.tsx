import type { JSX } from 'preact';
import { slide } from '../../../../games/slide/rules.ts';
import { gameName } from '../../../i18n/game-name.ts';
import { inLanguage } from '../../../i18n/language.ts';
import { LevelGroup } from '../../../levels/level-list.tsx';
import { levelPath } from '../../../levels/level-source.ts';
import { useStandings } from '../../../levels/use-standings.ts';
import { address } from '../../../platform/address.ts';
import { wishAt } from '../../../sources/shared-source.ts';
import { Page } from '../../../ui/page.tsx';
import { Waiting } from '../../../ui/states.tsx';
import { Play } from '../play.tsx';
import { builtIn } from './built-in.ts';

function LevelsPage(): JSX.Element {
  const standingOf = useStandings(slide);
  if (!standingOf) return <Waiting />;
  const levels = builtIn.levels.map((level) => ({
    ...level,
    name: inLanguage(level.name),
    path: levelPath('numbers', level),
    standing: standingOf(level.puzzle),
    thumbnail: null,
  }));
  return (
    <Page title={gameName('numbers')}>
      <LevelGroup title={gameName('numbers')} levels={levels} />
    </Page>
  );
}

export function Main(): JSX.Element {
  if (!builtIn.isPlayAt(address.value)) return <LevelsPage />;
  return <Play findSource={async () => builtIn.sourceFor(await wishAt('slide', address.peek()))} />;
}
