import { BookOpen, GraduationCap, Printer } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Summary } from '../../../../core/replay.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { common } from '../../../i18n/common.ts';
import { gameName } from '../../../i18n/game-name.ts';
import { inLanguage } from '../../../i18n/language.ts';
import { LevelGroups, Suggestion } from '../../../levels/level-list.tsx';
import { levelPath } from '../../../levels/level-source.ts';
import { useClimb } from '../../../levels/use-standings.ts';
import { href } from '../../../platform/address.ts';
import { routes } from '../../../platform/routes.ts';
import { inProgress } from '../../../storage/homes.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Page, Section } from '../../../ui/page.tsx';
import { Waiting } from '../../../ui/states.tsx';
import { sizeName } from '../wording.ts';
import { builtIn } from './built-in.ts';
import { Help } from './help.tsx';
import { Thumbnail } from './thumbnail.tsx';
import { bestTime, formatTime, TIMED_SIZES, timedPath, timedSizeOf } from './timed.ts';
import { numbersText } from './wording.ts';
import './levels-page.css';

const t = catalogue({
  fastest: { en: 'Your fastest', zh: '你的最快成绩' },
  noTime: { en: 'No time yet', zh: '还没成绩' },
  chapter: { en: (size: string) => `${size} levels`, zh: (size: string) => `${size} 闯关` },
});

function TimedBoards({ plays }: { plays: readonly Summary[] }): JSX.Element {
  const begun = inProgress(plays).map(timedSizeOf);
  return (
    <Section title={numbersText.timed} aside={t.fastest}>
      <ul class="n-timed">
        {TIMED_SIZES.map((size) => {
          const best = bestTime(size, plays);
          return (
            <li key={size.width}>
              <a class="level-card" href={href(timedPath(size))}>
                <b>{sizeName(size)}</b>
                <p>{best === undefined ? t.noTime : formatTime(best)}</p>
                {begun.includes(size) && <span class="level-flag">{common.continue}</span>}
              </a>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

export function LevelsPage(): JSX.Element {
  const climb = useClimb(builtIn);
  const [showsHelp, setShowsHelp] = useState(false);
  if (!climb) return <Waiting />;
  const listed = builtIn.levels.map((level) => ({
    ...level,
    name: inLanguage(level.name),
    path: levelPath('numbers', level),
    standing: climb.standingOf(level),
    thumbnail: <Thumbnail puzzle={level.puzzle} />,
  }));
  const groups = [...new Set(listed.map(({ side }) => side))].map((side) => ({
    title: t.chapter(sizeName({ width: side, height: side })),
    levels: listed.filter((level) => level.side === side),
  }));
  return (
    <Page title={gameName('numbers')}>
      <Suggestion levels={listed} suited={climb.suited}>
        <Button look="tool" icon={GraduationCap} to={routes.learn.to({ game: 'slide' })} way="detour">
          {common.learn}
        </Button>
        <Button look="tool" icon={Printer} to={routes.worksheet.to({ game: 'numbers' })}>
          {common.toWorksheet}
        </Button>
        <Button look="tool" icon={BookOpen} onClick={() => setShowsHelp(true)}>
          {common.help}
        </Button>
      </Suggestion>
      <TimedBoards plays={climb.plays} />
      <LevelGroups groups={groups} />
      {showsHelp && (
        <Dialog look="wide" title={common.help} onClose={() => setShowsHelp(false)}>
          <Help />
        </Dialog>
      )}
    </Page>
  );
}
