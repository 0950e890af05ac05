import type { Bilingual } from '../../../../core/language.ts';
import { oneOf, resolveOptions } from '../../../../games/blocks/options.ts';
import { hasOtherLength, lengthsOf, type Variant } from '../../../../games/blocks/variants.ts';
import type { GameQuery } from '../../../platform/routes.ts';
import { MODE_NAMES } from '../wording.ts';

const AGAINST_BOT: Bilingual = { en: 'Versus the bot', zh: '人机对战' };
const FAULTLESS: Bilingual = { en: 'no faults', zh: '零失误' };

/** Throws a `Problem` for one that is not on offer. */
export function variantAt({ mode: name = '', bot, lines, garbage = '0', faultless = false }: GameQuery): Variant {
  const options = resolveOptions({ mode: name, bot: Number(!!bot), garbage: Number(garbage), faultless });
  const { mode } = options;
  const length = lines === undefined ? options.lines : Number(oneOf('lines', lines, lengthsOf(mode).map(String)));
  return { mode, bot: options.bot, lines: length, garbage: options.garbage, faultless: options.faultless };
}

/** What sets it apart from its mode, if anything does. */
export function particularsOf(variant: Variant): Bilingual[] {
  const { lines, garbage, faultless } = variant;
  const length = lines ? { en: `${lines} lines`, zh: `${lines} 行` } : { en: 'endless', zh: '无尽' };
  return [
    ...(hasOtherLength(variant) ? [length] : []),
    ...(garbage ? [{ en: `garbage ${garbage}`, zh: `垃圾 ${garbage} 行` }] : []),
    ...(faultless ? [FAULTLESS] : []),
  ];
}

export function titleOf(variant: Variant): Bilingual {
  const parts = [variant.bot > 0 ? AGAINST_BOT : MODE_NAMES[variant.mode], ...particularsOf(variant)];
  return { en: parts.map(({ en }) => en).join(', '), zh: parts.map(({ zh }) => zh).join(' · ') };
}
