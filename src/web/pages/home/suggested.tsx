import { GraduationCap, RotateCw } from 'lucide-preact';
import type { JSX } from 'preact';
import { latestFirst } from '../../../core/homes.ts';
import type { Outline } from '../../../core/outline.ts';
import type { Summary } from '../../../core/replay.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { gameName } from '../../i18n/game-name.ts';
import { inLanguage } from '../../i18n/language.ts';
import { Progress } from '../../learn/progress.ts';
import { learnText } from '../../learn/wording.ts';
import { routes } from '../../platform/routes.ts';
import { isShownAtAll } from '../../settings/limits.ts';
import { loadOutline } from './outlines.ts';
import { pictureOf, Tile } from './panels.tsx';

const t = catalogue({
  courses: { en: 'All courses', zh: '全部课程' },
  aboutCourses: { en: 'The methods that good players use', zh: '学会高手的方法' },
});

interface NextLesson {
  readonly game: string;
  readonly lesson: Outline['lessons'][number];
  readonly number: number;
  readonly count: number;
}

/** From the course that was studied last, or else that of the game played last. */
export async function findNextLesson(
  drills: readonly Summary[],
  plays: readonly Summary[],
): Promise<NextLesson | undefined> {
  const recent = new Set([...latestFirst(drills), ...latestFirst(plays)].map(({ game }) => game));
  for (const game of [...recent].filter(isShownAtAll)) {
    const { lessons } = await loadOutline(game);
    const lesson = new Progress(game, lessons, drills).next;
    if (lesson) return { game, lesson, number: lessons.indexOf(lesson) + 1, count: lessons.length };
  }
  return undefined;
}

export function Suggested({ next, due }: { next?: NextLesson; due: number }): JSX.Element {
  return (
    <ul>
      {next && (
        <Tile
          to={routes.learn.to({ game: next.game, lesson: next.lesson.slug })}
          picture={pictureOf(next.game)}
          title={inLanguage(next.lesson.title)}
          note={`${gameName(next.game)} · ${learnText.lessonOf(next.number, next.count)}`}
          label={`${learnText.nextLesson}: ${inLanguage(next.lesson.title)}`}
        />
      )}
      {due > 0 ? (
        <Tile
          to={routes.learn.to({ mistakes: true })}
          picture={<RotateCw />}
          title={learnText.mistakes}
          note={learnText.due(due)}
        />
      ) : (
        <Tile to="/learn" picture={<GraduationCap />} title={t.courses} note={t.aboutCourses} />
      )}
    </ul>
  );
}
