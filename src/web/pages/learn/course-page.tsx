import { Check, ChevronRight, Gamepad2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { Lesson } from '../../../core/lesson.ts';
import { findGame } from '../../../games/index.ts';
import { catalogue, plural } from '../../i18n/catalogue.ts';
import { gameName } from '../../i18n/game-name.ts';
import { inLanguage } from '../../i18n/language.ts';
import { Progress } from '../../learn/progress.ts';
import { learnText } from '../../learn/wording.ts';
import { href } from '../../platform/address.ts';
import { routes } from '../../platform/routes.ts';
import { isShown } from '../../settings/limits.ts';
import { listDrills } from '../../storage/records.ts';
import { useStored } from '../../storage/use-stored.ts';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { Waiting, WhenReady } from '../../ui/states.tsx';
import { useLoading } from '../../ui/use-loading.ts';
import { findCourse } from './courses.ts';
import { Meter } from './meter.tsx';
import './learn.css';

const t = catalogue({
  drills: { en: (count: number) => plural(count, 'drill'), zh: (count: number) => `${count} 道练习` },
  passed: {
    en: (passed: number, count: number) => `${passed} of ${count} drills passed`,
    zh: (passed: number, count: number) => `已做对 ${passed}/${count} 道`,
  },
  done: { en: 'Done', zh: '已学会' },
  next: { en: 'Up next', zh: '接下来学' },
  play: { en: 'Play', zh: '去玩' },
});

function LessonRow({ game, progress, lesson }: { game: string; progress: Progress; lesson: Lesson }): JSX.Element {
  const passed = lesson.drills - progress.left(lesson).length;
  const isDone = progress.isDone(lesson);
  const isNext = lesson === progress.next;
  const drills = passed > 0 ? t.passed(passed, lesson.drills) : t.drills(lesson.drills);
  return (
    <li>
      <a class="l-lesson" href={href(routes.learn.to({ game, lesson: lesson.slug }))} aria-current={isNext && 'step'}>
        <span class={isDone ? 'l-number done' : 'l-number'} aria-hidden="true">
          {isDone ? <Check /> : progress.lessons.indexOf(lesson) + 1}
        </span>
        <p>
          <b>{inLanguage(lesson.title)}</b>
          <small>{isDone ? t.done : isNext ? `${t.next} · ${drills}` : drills}</small>
        </p>
        <ChevronRight aria-hidden="true" />
      </a>
    </li>
  );
}

function LessonList({ game, progress }: { game: string; progress: Progress }): JSX.Element {
  const edition = isShown(game) ? undefined : findGame(game).editions?.find(({ id }) => isShown(id));
  const play = (
    <Button look="quiet" icon={Gamepad2} to={`/${edition?.id ?? game}`}>
      {t.play}
    </Button>
  );
  const subtitle = learnText.doneOf(progress.done, progress.lessons.length);
  return (
    <Page title={gameName(game)} subtitle={subtitle} back="/learn" actions={play}>
      <Meter progress={progress} />
      <ol class="l-lessons">
        {progress.lessons.map((lesson) => (
          <LessonRow key={lesson.slug} game={game} progress={progress} lesson={lesson} />
        ))}
      </ol>
    </Page>
  );
}

/** A course's lessons. None is locked: a player may know the first ones already. */
export function CoursePage({ game }: { game: string }): ComponentChildren {
  const loading = useLoading(game, async () => findCourse(game).lessons());
  const drills = useStored('records', listDrills);
  return (
    <WhenReady loading={loading} back="/learn">
      {(lessons) => (drills ? <LessonList game={game} progress={new Progress(game, lessons, drills)} /> : <Waiting />)}
    </WhenReady>
  );
}
