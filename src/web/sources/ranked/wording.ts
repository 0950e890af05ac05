import type { Board } from '../../../protocol/boards.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { formatCount, formatDuration, formatSeconds } from '../../i18n/format.ts';

export const periodName = catalogue({
  day: { en: 'Today', zh: '今天' },
  week: { en: 'This week', zh: '本周' },
  all: { en: 'All time', zh: '总榜' },
});

export const formatResult = ({ measure }: Board, value: number): string =>
  measure === 'time' ? formatDuration(value, 3) : formatCount(value);

/** The runs of an average, in order. */
export const formatStreak = (times: readonly (number | null)[]): string =>
  times.map((time) => (time === null ? 'DNF' : formatSeconds(time))).join(', ');
