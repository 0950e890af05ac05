import type { BlocksEvent, Cleared } from '../../../../games/blocks/state.ts';
import { catalogue } from '../../../i18n/catalogue.ts';

const t = catalogue({
  lines: {
    en: (count: number) => ['', 'Single', 'Double', 'Triple', 'Quad'][count],
    zh: (count: number) => ['', '消一', '消二', '消三', '消四'][count],
  },
  full: { en: (kind: string) => `${kind}-spin`, zh: (kind: string) => `${kind} 旋` },
  mini: { en: (kind: string) => `Mini ${kind}-spin`, zh: (kind: string) => `迷你 ${kind} 旋` },
  surge: { en: (rows: number) => `Surge +${rows}`, zh: (rows: number) => `蓄力爆发 +${rows}` },
  backToBack: { en: 'Back-to-back', zh: '连续高难' },
  combo: { en: (count: number) => `Combo ${count}`, zh: (count: number) => `${count} 连击` },
  perfect: { en: 'Perfect clear', zh: '全消' },
  level: { en: (level: number) => `Level ${level}`, zh: (level: number) => `等级 ${level}` },
});

export function clearName({ kind, spin, lines }: Pick<Cleared, 'kind' | 'spin' | 'lines'>): string {
  return spin === 'none' ? t.lines(lines) : `${t[spin](kind)} ${t.lines(lines)}`;
}

/** The words for what a piece did, the chief one first. None for most events. */
export function calloutOf(event: BlocksEvent): string[] {
  if (event.type === 'levelUp') return [t.level(event.level)];
  if (event.type === 'locked' && event.spin !== 'none') return [t[event.spin](event.kind)];
  if (event.type !== 'cleared') return [];
  const { surge, perfect, backToBack, combo } = event;
  return [
    perfect && t.perfect,
    clearName(event),
    surge > 0 && t.surge(surge),
    backToBack && t.backToBack,
    combo > 0 && t.combo(combo),
  ].filter((words) => words !== false);
}
