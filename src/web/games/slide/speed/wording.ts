import type { Bilingual } from '../../../../core/language.ts';
import type { Totals } from '../../../../games/slide/speed/attempts.ts';
import { DNF } from '../../../../games/slide/speed/averages.ts';
import type { SpeedEvent } from '../../../../games/slide/speed/events.ts';
import type { Stretch } from '../../../../games/slide/speed/splits.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { formatSeconds } from '../../../i18n/format.ts';
import { sizeName } from '../wording.ts';

export const speedText = catalogue({
  setUp: { en: 'Event and controls', zh: '项目与操作' },
  results: { en: 'Results', zh: '成绩' },
  notation: { en: 'Paste a scramble or a solution', zh: '粘贴打乱或解法' },
  single: { en: 'Single', zh: '单次' },
  moves: { en: 'Moves', zh: '步数' },
  memo: { en: 'Memo', zh: '记忆' },
});

const t = catalogue({
  row: { en: (number: number) => `Row ${number}`, zh: (number: number) => `第 ${number} 行` },
  column: { en: (number: number) => `Column ${number}`, zh: (number: number) => `第 ${number} 列` },
  last: { en: (tiles: number) => `Last ${tiles}`, zh: (tiles: number) => `最后 ${tiles} 块` },
});

const KINDS: Readonly<Record<SpeedEvent['kind'], Bilingual>> = {
  single: { en: 'speed', zh: '竞速' },
  relay: { en: 'relay', zh: '接力' },
  marathon: { en: 'marathon', zh: '马拉松' },
  fewest: { en: 'fewest', zh: '最少步' },
  blind: { en: 'blindfold', zh: '盲拼' },
};

export const eventTitle = ({ size, kind }: SpeedEvent): Bilingual => ({
  en: `${sizeName(size)} ${KINDS[kind].en}`,
  zh: `${sizeName(size)} ${KINDS[kind].zh}`,
});

export const stageName = ({ line, cells }: Pick<Stretch, 'line' | 'cells'>): string =>
  line ? t[line.kind](line.number) : t.last(cells.length);

export function formatTime(milliseconds: number | undefined): string {
  if (milliseconds === undefined) return '–';
  return milliseconds === DNF ? 'DNF' : formatSeconds(Math.round(milliseconds));
}

/** A result, or an average of several, in the event's own measure. */
export function formatResult({ kind }: SpeedEvent, result: number | undefined): string {
  if (kind !== 'fewest' || result === undefined || result === DNF) return formatTime(result);
  return Number.isInteger(result) ? String(result) : result.toFixed(2);
}

export const averageName = (count: number): string => (count === 1 ? speedText.single : `ao${count}`);

export const tilesPerSecond = ({ stm, milliseconds }: Pick<Totals, 'stm' | 'milliseconds'>): string =>
  milliseconds > 0 ? ((1000 * stm) / milliseconds).toFixed(2) : '–';
