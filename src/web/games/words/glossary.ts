import * as v from 'valibot';
import type { Language } from '../../../core/language.ts';
import { faceOf } from '../../../games/words/tiles.ts';
import { language } from '../../i18n/language.ts';
import { defineSetting } from '../../settings/setting.ts';

export const SLATE = '#232b30';

export const tileLanguageSetting = defineSetting('words.tiles', v.picklist(['app', 'en', 'zh']), 'app');

export const tileLanguage = (): Language =>
  tileLanguageSetting.value === 'app' ? language.value : tileLanguageSetting.value;

/** A word as its tile spells it. A level maker's own noun is the same in both languages. */
export const spell = (word: string, tongue: Language = tileLanguage()): string =>
  (tongue === 'zh' && faceOf(word)?.[0]) || word;

/** A level maker's own noun takes a hue from its letters, which its token shares. */
export function colourOf(word: string): string {
  const hue = (): number => [...word].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0) * 47) % 360, 0);
  return faceOf(word)?.[1] ?? `hsl(${hue()} 75% 78%)`;
}
