import type { JSX } from 'preact';
import { catalogue, plural } from '../../i18n/catalogue.ts';
import { gameName } from '../../i18n/game-name.ts';
import { type Day, weekdayOf } from '../../sources/daily/calendar.ts';
import { WEEK, type Week } from './progress.ts';

const t = catalogue({
  weekdays: { en: 'MTWTFSS', zh: '一二三四五六日' },
  played: {
    en: (days: number, minutes: number) => `${plural(days, 'day')}, about ${minutes} min`,
    zh: (days: number, minutes: number) => `玩了 ${days} 天，约 ${minutes} 分钟`,
  },
  most: { en: (game: string) => `Mostly ${game}`, zh: (game: string) => `玩得最多：${game}` },
  solved: {
    en: (count: number, unaided: number) => `${count} solved, ${unaided} without hints`,
    zh: (count: number, unaided: number) => `完成 ${count} 局，${unaided} 局没用提示`,
  },
  golds: { en: (count: number) => plural(count, 'new gold medal'), zh: (count: number) => `新得 ${count} 枚金牌` },
  drills: { en: (count: number) => `${plural(count, 'drill')} passed`, zh: (count: number) => `做对 ${count} 道练习` },
});

/** The week in a few lines, beside a bar for each day. */
export function WeekLines({ week, today }: { week: Week; today: Day }): JSX.Element {
  const { times, solved, unaided, newGolds, drills, favourite } = week;
  const longest = Math.max(...times, 1);
  const minutes = Math.ceil(times.reduce((sum, time) => sum + time) / 60_000);
  const lines = [
    minutes > 0 && t.played(times.filter(Boolean).length, minutes),
    favourite && t.most(gameName(favourite)),
    solved > 0 && t.solved(solved, unaided),
    newGolds > 0 && t.golds(newGolds),
    drills > 0 && t.drills(drills),
  ];
  return (
    <div class="week">
      <ul>{lines.map((line) => line && <li key={line}>{line}</li>)}</ul>
      <div aria-hidden="true">
        {times.map((time, place) => (
          <span key={place} style={{ '--share': time / longest }}>
            {t.weekdays[weekdayOf(today + 1 - WEEK + place)]}
          </span>
        ))}
      </div>
    </div>
  );
}
