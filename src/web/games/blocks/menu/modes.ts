import type { Mode } from '../../../../games/blocks/options.ts';
import { catalogue } from '../../../i18n/catalogue.ts';

/** A mode as the menu offers it: Versus is there twice. */
export type Offer = Mode | 'bot';

export const aimOf = catalogue({
  easy: { en: 'A steady speed, for as long as you last', zh: '速度不变，能玩多久玩多久' },
  extreme: { en: 'Faster with every five pieces', zh: '每五块加速一次' },
  duel: { en: 'The same pieces; the higher score wins', zh: '方块相同，得分高者胜' },
  marathon: { en: '150 lines, ever faster', zh: '消 150 行，越来越快' },
  sprint: { en: '40 lines against the clock', zh: '尽快消完 40 行' },
  ultra: { en: 'Your best score in two minutes', zh: '两分钟内争取最高分' },
  dig: { en: 'Clear the garbage down to the floor', zh: '把垃圾行一挖到底' },
  survival: { en: 'The floor rises a row every second', zh: '地面每秒升高一行' },
  practice: { en: 'No hurry, with undo and hints', zh: '不限时，可撤销，有提示' },
  bot: { en: 'Six strengths, from gentle to fierce', zh: '六档强度，从陪练到高手' },
  versus: { en: 'Bury a friend in garbage, on one device', zh: '同屏对战，用垃圾行压倒对手' },
} satisfies Record<Offer, unknown>);
