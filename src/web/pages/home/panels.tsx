import type { ComponentChildren, JSX } from 'preact';
import { entrances, webGames } from '../../games/index.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { common } from '../../i18n/common.ts';
import { gameName } from '../../i18n/game-name.ts';
import { href } from '../../platform/address.ts';
import { routes } from '../../platform/routes.ts';
import { isShown, isShownAtAll } from '../../settings/limits.ts';
import type { Day } from '../../sources/daily/calendar.ts';
import { dailyPath } from '../../sources/daily/today.ts';
import type { Own } from './own.tsx';
import './panels.css';

const t = catalogue({
  dailies: { en: "Today's puzzles", zh: '今日题目' },
  solved: { en: 'Solved', zh: '已完成' },
  open: { en: 'Not solved', zh: '未完成' },
  course: { en: 'Step by step', zh: '一步步学' },
  week: { en: 'The last 7 days', zh: '最近 7 天' },
  forParents: { en: 'For parents', zh: '家长管理' },
  noWeek: { en: 'What was played and learnt will show here.', zh: '玩了什么、学了什么，都会记在这里。' },
});

function Panel(props: { title: string; aside?: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <section class="today-panel">
      <header>
        <h2>{props.title}</h2>
        {props.aside}
      </header>
      {props.children}
    </section>
  );
}

interface TileProps {
  readonly to: string;
  readonly picture: ComponentChildren;
  readonly title: string;
  readonly note: ComponentChildren;
  /** Its name, where the words on it need the panel's heading to make sense. */
  readonly label?: string;
}

export function Tile({ to, picture, title, note, label }: TileProps): JSX.Element {
  return (
    <li>
      <a class="today-tile" href={href(to)} aria-label={label}>
        <span aria-hidden="true">{picture}</span>
        <b>{title}</b>
        <small>{note}</small>
      </a>
    </li>
  );
}

export const pictureOf = (game: string): JSX.Element => (
  <img src={entrances.find(({ id }) => id === game)?.card} alt="" />
);

/** Each has a fixed height, so nothing moves as it fills. `own` is null for a newcomer, and undefined until that is known. */
export function Panels({ today, own }: { today: Day; own: Own | null | undefined }): JSX.Element {
  const ids = own === undefined ? [] : webGames.map(({ id }) => id);
  const dailies = ids.filter(isShown).map((id) => {
    const seal = own?.dailySeal(id);
    const state = seal ? t.solved : t.open;
    const label = `${t.dailies}: ${gameName(id)}, ${state}`;
    const picture = seal ?? pictureOf(id);
    return (
      <Tile key={id} to={dailyPath(id, today)} picture={picture} title={gameName(id)} note={state} label={label} />
    );
  });
  const courses = ids
    .filter(isShownAtAll)
    .map((id) => (
      <Tile
        key={id}
        to={routes.learn.to({ game: id })}
        picture={pictureOf(id)}
        title={gameName(id)}
        note={t.course}
        label={`${common.learn}: ${gameName(id)}`}
      />
    ));
  return (
    <div class="today">
      <Panel title={t.dailies} aside={own?.dailyStreak}>
        <ul>{dailies}</ul>
      </Panel>
      <Panel title={common.learn}>{own?.lessons ?? <ul>{courses}</ul>}</Panel>
      <Panel title={t.week} aside={<a href={href('/parents')}>{t.forParents}</a>}>
        {own?.week ?? (own !== undefined && <p>{t.noWeek}</p>)}
      </Panel>
    </div>
  );
}
