import type { Bilingual } from '../../../../core/language.ts';
import type { Totals } from '../../../../games/slide/speed/attempts.ts';
import { DNF } from '../../../../games/slide/speed/averages.ts';
import type { SpeedEvent } from '../../../../games/slide/speed/events.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { formatDuration } from '../../../i18n/format.ts';
import { sizeName } from '../wording.ts';

export const AVERAGES = [5, 12, 100] as const;

export const speedText = catalogue({
  setUp: { en: 'Event and controls', zh: '项目与操作' },
  results: { en: 'Results', zh: '成绩' },
  notation: { en: 'Paste a scramble or a solution', zh: '粘贴打乱或解法' },
});

export function eventTitle(event: SpeedEvent): Bilingual {
  const size = sizeName(event.size);
  if (event.kind === 'marathon') return { en: `${size} marathon`, zh: `${size} 马拉松` };
  return event.kind === 'relay'
    ? { en: `${size} relay`, zh: `${size} 接力` }
    : { en: `${size} speed`, zh: `${size} 竞速` };
}

/** `9.870` or `1:02.500`, as speed solvers write times. */
export function formatTime(milliseconds: number | undefined): string {
  if (milliseconds === undefined) return '–';
  return milliseconds === DNF ? 'DNF' : formatDuration(milliseconds, 3).replace(/^0:0?/, '');
}

export const tilesPerSecond = ({ stm, milliseconds }: Totals): string =>
  milliseconds > 0 ? ((1000 * stm) / milliseconds).toFixed(2) : '–';
