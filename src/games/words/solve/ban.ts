import { excerpt } from '../../../core/problem.ts';
import type { Lexicon } from '../engine/lexicon.ts';
import { namedBy, nounsOf, type Rule, rulesOf } from '../engine/rule.ts';
import type { Rulebook } from '../engine/rulebook.ts';
import { parseRun, type Syntax } from '../grammar.ts';
import { problems } from '../problems.ts';

/** Whether a set of rules is one that a solution must never come under. */
export type Ban = (book: Rulebook) => boolean;

interface Claim {
  readonly noun: number;
  readonly rule: Rule;
  readonly key: string;
}

/** What a sentence says of each noun. */
function claimsOf(lexicon: Lexicon, sentence: Syntax): Claim[] {
  return sentence.subjects.flatMap((term) => {
    const subject = namedBy(lexicon, term);
    return rulesOf(lexicon, sentence, subject, 0).flatMap((rule) =>
      nounsOf(lexicon, subject).map((noun) => {
        const key = JSON.stringify([noun, rule.trait, rule.target, rule.negated, rule.requirements]);
        return { noun, rule, key };
      }),
    );
  });
}

/**
 * Bans the rules under which all that `text` says is in force, however it is put: ALL IS PUSH says ROCK IS PUSH too.
 * Throws a `Problem` unless the text is one sentence.
 */
export function banOf(lexicon: Lexicon, text: string): Ban {
  const words = text.trim().toUpperCase().split(/\s+/);
  const [sentence] = parseRun(words, lexicon.version.vocabulary);
  if (sentence?.start !== 0 || sentence.end !== words.length) throw problems.notASentence({ text: excerpt(text) });
  if (!words.every((word) => lexicon.names.includes(word))) return () => false;
  const banned = claimsOf(lexicon, sentence);
  const known = new WeakMap<Rulebook, boolean>();
  const isBanned = (book: Rulebook): boolean => {
    const said = new Set(book.sentences.flatMap((one) => claimsOf(lexicon, one)).map(({ key }) => key));
    return banned.length > 0 && banned.every(({ noun, rule, key }) => said.has(key) && !book.cancels(noun, rule));
  };
  return (book) => {
    if (!known.has(book)) known.set(book, isBanned(book));
    return known.get(book) === true;
  };
}
