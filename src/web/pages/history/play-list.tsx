import { ChevronRight, Play } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isSecondGo } from '../../../core/record.ts';
import { shownAs } from '../../../games/index.ts';
import { nameOfPlay } from '../../coach/measures.ts';
import { entranceOf } from '../../games/index.ts';
import { catalogue, plural } from '../../i18n/catalogue.ts';
import { formatDateTime, formatDuration } from '../../i18n/format.ts';
import { gameName } from '../../i18n/game-name.ts';
import { href } from '../../platform/address.ts';
import { replayPath, resumePath } from '../../platform/play-paths.ts';
import { tabMemory } from '../../platform/tab-memory.ts';
import { playText } from '../../play/wording.ts';
import { inProgress } from '../../storage/homes.ts';
import type { Rivals } from '../../storage/rivals.ts';
import { Button } from '../../ui/button.tsx';
import { ListRow } from '../../ui/list-row.tsx';
import { Section } from '../../ui/page.tsx';
import { EarnedMedal } from './earned-medal.tsx';
import { bestOf, byCategory, resultsOf } from './progress.ts';
import type { Row } from './rows.ts';

const t = catalogue({
  plays: { en: 'Plays', zh: '对局' },
  bests: { en: 'Bests', zh: '最佳成绩' },
  count: { en: (count: number) => plural(count, 'play'), zh: (count: number) => `${count} 局` },
  unfinished: { en: 'Unfinished', zh: '未完成' },
  inProgress: { en: 'In progress', zh: '进行中' },
  continue: { en: 'Continue', zh: '继续' },
  again: { en: 'Second try', zh: '重新尝试' },
  struckOff: { en: 'Not counted', zh: '不计成绩' },
  won: { en: 'Won', zh: '获胜' },
  lost: { en: 'Lost', zh: '落败' },
  against: {
    en: ({ name, others }: Rivals) => `Against ${name}${others ? ` and ${plural(others, 'other')}` : ''}`,
    zh: ({ name, others }: Rivals) => `对手：${name}${others ? ` 等 ${others + 1} 人` : ''}`,
  },
  more: { en: 'Show more', zh: '显示更多' },
});

interface EntryProps {
  readonly row: Row;
  readonly note: string;
  readonly figure: string;
  readonly figureNote: string;
}

function Entry({ row, note, figure, figureNote }: EntryProps): JSX.Element {
  const { summary, category, rivals } = row;
  const canContinue = summary.outcome === 'playing' && !rivals;
  return (
    <li>
      <a class="history-entry" href={href(replayPath(summary.id))}>
        <img src={entranceOf(summary)?.card} alt={gameName(shownAs(summary))} width="48" height="48" />
        <p>
          <b>{nameOfPlay(summary, category)}</b>
          {rivals && <small>{t.against(rivals)}</small>}
          <small>{note}</small>
        </p>
        <EarnedMedal row={row} />
        <p>
          <b>{figure}</b>
          <small>{figureNote}</small>
        </p>
        {!canContinue && <ChevronRight aria-hidden="true" />}
      </a>
      {canContinue && <Button look="quiet" icon={Play} label={t.continue} to={resumePath(summary)} />}
    </li>
  );
}

interface GrowingListProps<Item> {
  readonly title: string;
  readonly items: readonly Item[];
  readonly first: number;
  children(item: Item): ComponentChildren;
}

function GrowingList<Item>({ title, items, first, children }: GrowingListProps<Item>): JSX.Element | null {
  // Back finds the list as long as it was left, and so can find the place in it.
  const memory = `history.${title}`;
  const [shown, setShown] = useState(() => Number(tabMemory.get(memory) ?? first));
  function showMore(): void {
    setShown(shown + 100);
    tabMemory.set(memory, String(shown + 100));
  }
  if (items.length === 0) return null;
  return (
    <Section title={title}>
      <ul class="panel history-list">{items.slice(0, shown).map(children)}</ul>
      {items.length > shown && <Button onClick={showMore}>{t.more}</Button>}
    </Section>
  );
}

/** What each level, mode or link would carry on with, the latest first. */
export function InProgressList({ rows }: { rows: readonly Row[] }): JSX.Element {
  const own = new Map(rows.filter(({ rivals }) => !rivals).map((row) => [row.summary, row]));
  const unfinished = inProgress([...own.keys()]).flatMap((summary) => own.get(summary) ?? []);
  return (
    <GrowingList title={t.inProgress} items={unfinished} first={3}>
      {({ summary, category }) => (
        <ListRow key={summary.id} title={nameOfPlay(summary, category)} note={gameName(shownAs(summary))}>
          <Button icon={Play} to={resumePath(summary)}>
            {t.continue}
          </Button>
        </ListRow>
      )}
    </GrowingList>
  );
}

/** Newest first. */
export function PlayList({ rows }: { rows: readonly Row[] }): JSX.Element {
  return (
    <GrowingList title={t.plays} items={rows.toReversed()} first={30}>
      {(row) => {
        const { id, startedAt, origin, outcome, assisted, totals, milliseconds } = row.summary;
        const marks = [
          formatDateTime(startedAt),
          outcome === 'playing' && t.unfinished,
          isSecondGo(origin) && t.again,
          assisted && playText.assisted,
          row.isStruckOff && t.struckOff,
        ];
        const [label, value] = row.coach.figures(totals)[0];
        const isDecided = row.category.isContest && (outcome === 'won' || outcome === 'lost');
        const [note, figure] = [marks.filter(Boolean).join(' · '), isDecided ? t[outcome] : `${label} ${value}`];
        const time = row.coach.voidMark?.(row.summary) ?? formatDuration(milliseconds);
        return <Entry key={id} row={row} note={note} figure={figure} figureNote={time} />;
      }}
    </GrowingList>
  );
}

/** Each category's best play, the latest first. */
export function BestList({ rows }: { rows: readonly Row[] }): JSX.Element {
  const bests = byCategory(rows)
    .filter(([{ category }]) => !category.isMixed)
    .flatMap((group) => {
      const ranked = group[0].coach.measures().flatMap((measure) => {
        const best = bestOf(resultsOf(group, measure), measure);
        return best ? { ...best, measure, count: group.length } : [];
      });
      return ranked.slice(0, 1);
    })
    .sort((a, b) => b.row.summary.startedAt - a.row.summary.startedAt);
  return (
    <GrowingList title={t.bests} items={bests} first={5}>
      {({ row, value, measure, count }) => (
        <Entry
          key={row.summary.id}
          row={row}
          note={t.count(count)}
          figure={measure.format(value)}
          figureNote={measure.label}
        />
      )}
    </GrowingList>
  );
}
