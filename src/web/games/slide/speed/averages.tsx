import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Attempt } from '../../../../games/slide/speed/attempts.ts';
import { bestStreak, counted, DNF, latestStreak, meanOf, type Streak } from '../../../../games/slide/speed/averages.ts';
import type { SpeedEvent } from '../../../../games/slide/speed/events.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { common } from '../../../i18n/common.ts';
import { inLanguage } from '../../../i18n/language.ts';
import { Stat } from '../../../play/layout.tsx';
import { CopyField } from '../../../share/copy-field.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { averageName, eventTitle, formatResult, tilesPerSecond } from './wording.ts';

/** How many solves each average takes. */
export const COUNTS = [1, 5, 12, 50, 100];

const t = catalogue({
  now: { en: 'Latest', zh: '最近' },
  session: { en: 'Session best', zh: '本组最好' },
  ever: { en: 'All-time best', zh: '历史最好' },
  of: { en: 'Average', zh: '平均' },
  about: { en: 'Choose a figure to copy it as text.', zh: '点一个成绩，可以复制成文字。' },
  text: { en: 'As text', zh: '文字' },
});

interface AveragesProps {
  readonly event: SpeedEvent;
  /** The session's, oldest first. */
  readonly attempts: readonly Attempt[];
}

/** The session's best, and the averages that end with its latest solve. */
export function Averages({ event, attempts }: AveragesProps): JSX.Element {
  const best = useMemo(() => bestStreak([attempts], 1), [attempts]);
  return (
    <dl class="stats s-averages">
      <Stat label={common.best}>{formatResult(event, best?.average)}</Stat>
      {[5, 12, attempts.length < 100 ? 50 : 100].map((count) => (
        <Stat key={count} label={averageName(count)}>
          {formatResult(event, latestStreak(attempts, count)?.average)}
        </Stat>
      ))}
    </dl>
  );
}

const countedIn = ({ items }: Streak<Attempt>): Attempt[] => counted(items, ({ result }) => result);

/** The mean moves and TPS of the solves that count. */
function figuresOf(event: SpeedEvent, attempts: readonly Attempt[]): string[] {
  if (event.kind === 'fewest' || attempts.some(({ result }) => result === DNF)) return [];
  const stm = meanOf(attempts.map((attempt) => attempt.stm));
  const milliseconds = meanOf(attempts.map((attempt) => attempt.milliseconds));
  return [`${Number(stm.toFixed(1))} STM`, `${tilesPerSecond({ stm, milliseconds })} TPS`];
}

/** As speed solvers post an average: a line for each solve, with those that are dropped in brackets. */
function textOf(event: SpeedEvent, streak: Streak<Attempt>): string {
  const kept = countedIn(streak);
  const title = `${inLanguage(eventTitle(event))} ${averageName(streak.items.length)}`;
  const lines = streak.items.map((attempt, at) => {
    const result = formatResult(event, attempt.result);
    const parts = [kept.includes(attempt) ? result : `(${result})`, ...figuresOf(event, [attempt])];
    return `${at + 1}. ${[...parts, ...attempt.legs.map(({ identity }) => identity)].join(', ')}`;
  });
  return [`${title}: ${[formatResult(event, streak.average), ...figuresOf(event, kept)].join(', ')}`, ...lines].join(
    '\n',
  );
}

interface AverageTableProps extends AveragesProps {
  /** What all-time bests are taken from. */
  readonly sittings: readonly (readonly Attempt[])[];
}

export function AverageTable({ event, attempts, sittings }: AverageTableProps): JSX.Element {
  const [copied, setCopied] = useState<Streak<Attempt>>();
  const rows = useMemo(
    () =>
      COUNTS.map((count) => [
        latestStreak(attempts, count),
        bestStreak([attempts], count),
        bestStreak(sittings, count),
      ]),
    [attempts, sittings],
  );
  const cellOf = (streak: Streak<Attempt> | undefined): JSX.Element | string =>
    streak ? (
      <button type="button" onClick={() => setCopied(streak)}>
        <b>{formatResult(event, streak.average)}</b>
        {figuresOf(event, countedIn(streak)).map((figure) => (
          <small key={figure}> {figure}</small>
        ))}
      </button>
    ) : (
      '–'
    );
  return (
    <>
      <table class="s-results s-bests">
        <caption class="muted">{t.about}</caption>
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">{t.of}</span>
            </th>
            {[t.now, t.session, t.ever].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((streaks, row) => (
            <tr key={row}>
              <th scope="row">{averageName(COUNTS[row])}</th>
              {streaks.map((streak, column) => (
                <td key={column}>{cellOf(streak)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {copied && (
        <Dialog look="wide" title={averageName(copied.items.length)} onClose={() => setCopied(undefined)}>
          <CopyField label={t.text} value={textOf(event, copied)} />
        </Dialog>
      )}
    </>
  );
}
