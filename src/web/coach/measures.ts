import { titleOfOrigin } from '../../core/record.ts';
import type { Summary } from '../../core/replay.ts';
import { catalogue } from '../i18n/catalogue.ts';
import { common } from '../i18n/common.ts';
import { formatDuration } from '../i18n/format.ts';
import type { Category, Coach, Measure } from './coach.ts';

const t = catalogue({
  efficiency: { en: 'Efficiency (par ÷ moves)', zh: '效率（最少步数 ÷ 实走）' },
  dealt: { en: 'Generated puzzles', zh: '随机出题' },
  custom: { en: 'Custom puzzle', zh: '自选题目' },
  branch: { en: 'Second try', zh: '重新尝试' },
});

export function categoryOf(coach: Coach, summary: Summary): Category {
  return summary.origin.kind === 'daily'
    ? { key: 'daily', name: common.daily, isMixed: true }
    : coach.categoryOf(summary);
}

/** What to call one play, which may have a date or a title besides its category. */
export function nameOfPlay({ origin }: Summary, category: Category): string {
  if (origin.kind === 'daily') return `${category.name} ${origin.id}`;
  return (category.key === 'custom' && titleOfOrigin(origin)) || category.name;
}

/** For a play that is of no level, size or mode. */
export function looseCategory({ origin: { kind } }: Summary): Category {
  const key = kind === 'dealt' || kind === 'branch' ? kind : 'custom';
  return { key, name: t[key], isMixed: true };
}

export const timeToWin = (): Measure => ({
  label: common.time,
  better: 'lower',
  of: ({ outcome, milliseconds }) => (outcome === 'won' ? milliseconds : undefined),
  format: (milliseconds) => formatDuration(milliseconds, milliseconds < 600_000 ? 2 : 0),
});

/** A won puzzle's length, time and efficiency. */
export function puzzleMeasures(metric: string, label: string): Measure[] {
  const length = ({ outcome, totals }: Summary): number | undefined => (outcome === 'won' ? totals[metric] : undefined);
  const efficiency: Measure = {
    label: t.efficiency,
    better: 'higher',
    isUniversal: true,
    of(summary, par) {
      const moves = length(summary);
      return par && moves ? par / moves : undefined;
    },
    format: (share) => `${Math.floor(100 * share)}%`,
  };
  return [
    { label, better: 'lower', of: length, format: (moves) => String(Math.round(moves)) },
    timeToWin(),
    efficiency,
  ];
}
