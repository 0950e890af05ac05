import type { BlocksEvent } from '../../../../games/blocks/state.ts';
import { catalogue } from '../../../i18n/catalogue.ts';

const t = catalogue({
  lines: {
    en: (count: number) => ['', 'Single', 'Double', 'Triple', 'Quad'][count],
    zh: (count: number) => ['', '消一', '消二', '消三', '消四'][count],
  },
  full: { en: 'T-spin', zh: 'T 旋' },
  mini: { en: 'Mini T-spin', zh: '迷你 T 旋' },
  backToBack: { en: 'Back-to-back', zh: '连续高难' },
  combo: { en: (count: number) => `Combo ${count}`, zh: (count: number) => `${count} 连击` },
  perfect: { en: 'Perfect clear', zh: '全消' },
  level: { en: (level: number) => `Level ${level}`, zh: (level: number) => `等级 ${level}` },
});

/** The words for what a piece did, the chief one first. None for most events. */
export function calloutOf(event: BlocksEvent): string[] {
  if (event.type === 'levelUp') return [t.level(event.level)];
  if (event.type === 'locked' && event.spin !== 'none') return [t[event.spin]];
  if (event.type !== 'cleared') return [];
  const { spin, lines, perfect, backToBack, combo } = event;
  return [
    perfect && t.perfect,
    spin === 'none' ? t.lines(lines) : `${t[spin]} ${t.lines(lines)}`,
    backToBack && t.backToBack,
    combo > 0 && t.combo(combo),
  ].filter((words) => words !== false);
}
