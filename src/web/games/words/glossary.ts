import * as v from 'valibot';
import type { Language } from '../../../core/language.ts';
import { CHALK, faceOf, nameIn } from '../../../games/words/tiles.ts';
import { isLetter, VOCABULARY_2, type Vocabulary } from '../../../games/words/vocabulary.ts';
import { language } from '../../i18n/language.ts';
import { defineSetting } from '../../settings/setting.ts';
import { tokenOf } from './draw/token.ts';

export const SLATE = '#232b30';

export const tileLanguageSetting = defineSetting('words.tiles', v.picklist(['app', 'en', 'zh']), 'app');

export const tileLanguage = (): Language =>
  tileLanguageSetting.value === 'app' ? language.value : tileLanguageSetting.value;

/** A word as its tile spells it. A level maker's own noun is the same in both languages. */
export const spell = (word: string, vocabulary: Vocabulary): string => nameIn(word, vocabulary, tileLanguage());

/** A level maker's own noun has the colour of its token. */
export function colourOf(word: string, vocabulary: Vocabulary = VOCABULARY_2): string {
  return isLetter(word) ? CHALK : (faceOf(word, vocabulary)?.[1] ?? tokenOf(word).colour);
}
