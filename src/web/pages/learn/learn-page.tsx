import { Award, ChevronRight, Play, RotateCw } from 'lucide-preact';
import type { JSX } from 'preact';
import { type WebGame, webGames } from '../../games/index.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { common, errorText } from '../../i18n/common.ts';
import { gameName } from '../../i18n/game-name.ts';
import { inLanguage } from '../../i18n/language.ts';
import { useSchedule } from '../../learn/load-schedule.ts';
import { type PassedDrill, Progress } from '../../learn/progress.ts';
import { learnText } from '../../learn/wording.ts';
import { href } from '../../platform/address.ts';
import { routes } from '../../platform/routes.ts';
import { isShownAtAll } from '../../settings/limits.ts';
import { listDrills } from '../../storage/records.ts';
import { useStored } from '../../storage/use-stored.ts';
import { Page } from '../../ui/page.tsx';
import { useLoading } from '../../ui/use-loading.ts';
import { courses, findCourse } from './courses.ts';
import { Meter } from './meter.tsx';
import { restText } from './rest-text.ts';
import './learn.css';

const t = catalogue({
  about: { en: 'One idea at a time, then your turn', zh: '一课学一招，学完马上练' },
  start: { en: 'Start here', zh: '从这里开始' },
  finished: { en: 'Course complete', zh: '全部学完' },
});

function CourseCard({ game: { id, card }, drills }: { game: WebGame; drills?: readonly PassedDrill[] }): JSX.Element {
  const loading = useLoading(id, () => findCourse(id).lessons());
  const progress = loading.status === 'ready' && drills ? new Progress(id, loading.value, drills) : undefined;
  const next = progress?.next;
  const waiting = loading.status === 'failed' ? errorText(loading.error) : common.loading;
  return (
    <li class="l-course">
      <a href={href(routes.learn.to({ game: id }))}>
        <img src={card} alt="" width="480" height="300" />
        <div>
          <h2>{gameName(id)}</h2>
          <small>{progress ? learnText.doneOf(progress.done, progress.lessons.length) : waiting}</small>
          <Meter progress={progress} />
        </div>
      </a>
      {next ? (
        <a class="l-next" href={href(routes.learn.to({ game: id, lesson: next.slug }))}>
          <Play aria-hidden="true" />
          <small>{next === progress.lessons[0] ? t.start : learnText.nextLesson}</small>
          <b>{inLanguage(next.title)}</b>
        </a>
      ) : (
        <p class="l-next finished">
          {progress && <Award aria-hidden="true" />}
          {progress && <b>{t.finished}</b>}
        </p>
      )}
    </li>
  );
}

function MistakesCard(): JSX.Element {
  const schedule = useSchedule();
  const due = schedule?.due.length ?? 0;
  return (
    <a class="l-lesson" href={href(routes.learn.to({ mistakes: true }))}>
      <span class={due > 0 ? 'l-number due' : 'l-number'} aria-hidden="true">
        <RotateCw />
      </span>
      <p>
        <b>{learnText.mistakes}</b>
        <small>{schedule ? (due > 0 ? learnText.due(due) : restText(schedule)) : common.loading}</small>
      </p>
      <ChevronRight aria-hidden="true" />
    </a>
  );
}

export function LearnPage(): JSX.Element {
  const drills = useStored('records', listDrills);
  return (
    <Page title={common.learn} subtitle={t.about}>
      <ul class="l-courses">
        {webGames.map(
          (game) =>
            courses[game.id] && isShownAtAll(game.id) && <CourseCard key={game.id} game={game} drills={drills} />,
        )}
      </ul>
      <MistakesCard />
    </Page>
  );
}
