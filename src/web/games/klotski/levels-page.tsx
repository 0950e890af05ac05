import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { levels } from '../../../games/klotski/levels.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { gameName } from '../../i18n/game-name.ts';
import { inLanguage } from '../../i18n/language.ts';
import { EndlessDialog } from '../../levels/endless-dialog.tsx';
import { LevelGroups, Suggestion } from '../../levels/level-list.tsx';
import { levelPath } from '../../levels/level-source.ts';
import { LevelTools } from '../../levels/level-tools.tsx';
import { useClimb } from '../../levels/use-standings.ts';
import { navigate } from '../../platform/address.ts';
import { LeaderboardsLink } from '../../play/leaderboards-link.tsx';
import { OpenDialog } from '../../play/open-dialog.tsx';
import { puzzlePath } from '../../share/links.ts';
import { Page } from '../../ui/page.tsx';
import { Waiting } from '../../ui/states.tsx';
import { builtIn } from './built-in.ts';
import { Thumbnail } from './thumbnail.tsx';

const t = catalogue({
  one: { en: 'First lessons', zh: '初出茅庐' },
  two: { en: 'Finding your feet', zh: '渐入佳境' },
  three: { en: 'Into battle', zh: '冲锋陷阵' },
  eight: { en: 'The eight classics', zh: '八大名局' },
  four: { en: 'Old campaigner', zh: '身经百战' },
  five: { en: 'Master of the pass', zh: '神机妙算' },
});

/** A chapter for each number of stars. The eight classics begin at three. */
const BY_STARS = ['one', 'two', 'three', 'four', 'five'] as const;
const CHAPTERS = ['one', 'two', 'three', 'eight', 'four', 'five'] as const;

const BANDS = {
  easy: { min: 5, max: 15 },
  medium: { min: 16, max: 35 },
  hard: { min: 36, max: 70 },
  expert: { min: 71, max: 120 },
};

export function LevelsPage(): JSX.Element {
  const climb = useClimb(builtIn);
  const [dialog, setDialog] = useState<'endless' | 'open'>();
  const close = (): void => setDialog(undefined);
  if (!climb) return <Waiting />;
  const { standingOf, suited } = climb;
  const listed = levels.map((level) => ({
    ...level,
    name: inLanguage(level.name),
    path: levelPath('klotski', level),
    standing: standingOf(level),
    thumbnail: <Thumbnail puzzle={level.puzzle} />,
  }));
  const groups = CHAPTERS.map((name) => ({
    title: t[name],
    levels: listed.filter(({ group, stars }) => name === (group === 'eight' ? group : BY_STARS[stars - 1])),
  }));
  return (
    <Page title={gameName('klotski')} actions={<LeaderboardsLink game="klotski" />}>
      <Suggestion suited={suited} levels={listed}>
        <LevelTools game="klotski" show={setDialog} />
      </Suggestion>
      <LevelGroups groups={groups} />
      {dialog === 'endless' && <EndlessDialog game="klotski" bands={BANDS} onClose={close} />}
      {dialog === 'open' && (
        <OpenDialog
          game="klotski"
          example={'aXXb/aXXb/cdde/cfge/h..i\n1A9BF0C00\n4WVE1'}
          onOpen={({ puzzle, title }) => navigate(puzzlePath('klotski', puzzle, title))}
          onClose={close}
        />
      )}
    </Page>
  );
}
