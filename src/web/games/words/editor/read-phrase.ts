import { attempt, defineProblems, excerpt, Problem } from '../../../../core/problem.ts';
import { parseLevel } from '../../../../games/words/notation.ts';
import { WORDS_BY_CHINESE } from '../glossary.ts';

const problems = defineProblems('phrase', {
  notAWord: ({ word }: { word: string }) => ({
    en: `"${word}" cannot be a word. Use one from the palette, or a noun of your own in up to 24 letters.`,
    zh: `“${word}”不能做字块。请用素材栏里的词；自创名词须用字母拼写，最长 24 个。`,
  }),
});

/** Chinese is written without spaces, so its known words are matched first, the longest before the rest. */
const CHINESE = [...WORDS_BY_CHINESE.keys()].sort((one, other) => other.length - one.length).join('|');
const TOKEN = new RegExp(`${CHINESE}|\\p{sc=Han}|[^\\s\\p{sc=Han},.、。]+`, 'gu');

/** The word tiles of a typed sentence, in either language and any case: `cat is you`, `猫是你`. */
export function readPhrase(text: string): string[] {
  return (text.normalize('NFKC').match(TOKEN) ?? []).map((token) => {
    const word = WORDS_BY_CHINESE.get(token) ?? token.toUpperCase();
    const alone = attempt(() => parseLevel(word));
    if (alone instanceof Problem || alone.cells[0]?.[0]?.name !== word)
      throw problems.notAWord({ word: excerpt(token) });
    return word;
  });
}
