import { Undo2, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Attempt } from '../../../../games/slide/speed/attempts.ts';
import { DNF } from '../../../../games/slide/speed/averages.ts';
import type { SpeedEvent } from '../../../../games/slide/speed/events.ts';
import { catalogue, plural } from '../../../i18n/catalogue.ts';
import { common } from '../../../i18n/common.ts';
import { formatDateTime } from '../../../i18n/format.ts';
import { href } from '../../../platform/address.ts';
import { resumePath } from '../../../platform/play-paths.ts';
import { Button } from '../../../ui/button.tsx';
import { restore, type StoredClearing } from './sessions.ts';
import { formatResult, formatTime, speedText, tilesPerSecond } from './wording.ts';

const PAGE = 100;

const t = catalogue({
  number: { en: 'Solve', zh: '序号' },
  latest: {
    en: (finished: number, all: number) => `${finished} finished of ${all}`,
    zh: (finished: number, all: number) => `共 ${all} 次，完成 ${finished} 次`,
  },
  remove: { en: (number: number) => `Delete solve ${number}`, zh: (number: number) => `删除第 ${number} 次` },
  earlier: { en: 'Show earlier solves', zh: '显示更早的成绩' },
  deleted: { en: (result: string) => `Deleted: ${result}`, zh: (result: string) => `已删除：${result}` },
  reset: { en: (count: number) => `Reset: ${plural(count, 'solve')}`, zh: (count: number) => `已清空：${count} 次` },
  restore: { en: 'Restore', zh: '恢复' },
});

interface SolveListProps {
  readonly event: SpeedEvent;
  readonly attempts: readonly Attempt[];
  onDelete(attempt: Attempt): void;
}

export function SolveList({ event, attempts, onDelete }: SolveListProps): JSX.Element {
  const [listed, setListed] = useState(PAGE);
  const isTimed = event.kind !== 'fewest';
  const headings = isTimed ? [common.time, 'STM', 'MTM', 'TPS'] : [speedText.moves, 'MTM', common.time];
  const figuresOf = (attempt: Attempt): (string | number)[] =>
    isTimed
      ? [attempt.stm, attempt.mtm, attempt.result === DNF ? '–' : tilesPerSecond(attempt)]
      : [attempt.mtm, formatTime(attempt.milliseconds)];
  const latest = attempts.slice(-listed).reverse();
  return (
    <>
      <table class="s-results">
        <caption class="muted">
          {t.latest(attempts.filter(({ result }) => result !== DNF).length, attempts.length)}
        </caption>
        <thead>
          <tr>
            {[t.number, ...headings].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
            <th scope="col">
              <span class="visually-hidden">{common.delete}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {latest.map((attempt, age) => (
            <tr key={attempt.run}>
              <td>{attempts.length - age}</td>
              <th scope="row">
                <a href={href(resumePath(attempt.legs[attempt.legs.length - 1]))}>
                  {formatResult(event, attempt.result)}
                </a>
              </th>
              {figuresOf(attempt).map((figure, column) => (
                <td key={column}>{figure}</td>
              ))}
              <td>
                <Button
                  look="quiet"
                  icon={X}
                  label={t.remove(attempts.length - age)}
                  onClick={() => onDelete(attempt)}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {listed < attempts.length && <Button onClick={() => setListed(listed + PAGE)}>{t.earlier}</Button>}
    </>
  );
}

interface ClearedListProps {
  readonly event: SpeedEvent;
  /** All of the session's, also those that were cleared. */
  readonly attempts: readonly Attempt[];
  readonly clearings: readonly StoredClearing[];
}

/** What was deleted or reset here, each with the way to bring it back. */
export function ClearedList({ event, attempts, clearings }: ClearedListProps): JSX.Element | null {
  const results = new Map(attempts.map(({ run, result }) => [run, result]));
  const own = clearings.filter(({ runs }) => runs.some((run) => results.has(run)));
  if (own.length === 0) return null;
  return (
    <ul class="s-cleared">
      {own.map((clearing) => (
        <li key={clearing.key}>
          <p>
            {clearing.kind === 'reset'
              ? t.reset(clearing.runs.length)
              : t.deleted(formatResult(event, results.get(clearing.runs[0])))}{' '}
            <small>{formatDateTime(clearing.at)}</small>
          </p>
          <Button icon={Undo2} onClick={() => restore(clearing)}>
            {t.restore}
          </Button>
        </li>
      ))}
    </ul>
  );
}
