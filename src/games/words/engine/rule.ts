import type { Condition, Syntax, Target, Term } from '../grammar.ts';
import { HEADINGS } from '../vocabulary.ts';
import { ALL, answersTo, EMPTY, GROUP_NOUNS, LEVEL, type Lexicon, TEXT, trait, traitNamed } from './lexicon.ts';

/** A noun as a sentence names it. */
export interface Named {
  readonly noun: number;
  readonly negated: boolean;
  /** Nouns that do not answer to it after all. */
  readonly except?: readonly number[];
}

/** A condition in numbers. */
export interface Requirement {
  readonly word: Condition['word'];
  readonly negated: boolean;
  /** Each needs a unit of its own. */
  readonly nouns: readonly Named[];
  readonly traits: readonly { readonly trait: number; readonly negated: boolean }[];
}

/** What a sentence says of one of its subjects with one of its targets. */
export interface Rule {
  readonly subject: Named;
  readonly trait: number;
  /** The target noun, or the tile that is written, or NO_TARGET where the trait is no verb. */
  readonly target: number;
  readonly negated: boolean;
  readonly requirements: readonly Requirement[];
  /** Its place among the rules in force. */
  readonly order: number;
}

export const NO_TARGET = -2;
export const HEADING_TRAITS = HEADINGS.map(trait);

export const isUnconditional = (rule: Rule): boolean => rule.requirements.length === 0;

export const isNamedBy = (noun: number, named: Named): boolean =>
  answersTo(noun, named.noun, named.negated) && !named.except?.includes(noun);

/** The requirement that a unit has a trait, or lacks it. */
export const feeling = (felt: number, negated: boolean): Requirement => ({
  word: 'FEELING',
  negated,
  nouns: [],
  traits: [{ trait: felt, negated: false }],
});

const isProperty = (lexicon: Lexicon, word: string): boolean => lexicon.version.vocabulary.classOf(word) === 'property';

export const namedBy = (lexicon: Lexicon, { word, negated }: Term): Named => ({
  noun: lexicon.nounNamed(word),
  negated,
});

function requirementOf(lexicon: Lexicon, { word, negated, nouns: terms }: Condition): Requirement {
  const traits = terms
    .filter((term) => isProperty(lexicon, term.word))
    .map((term) => ({ trait: traitNamed(term.word), negated: term.negated }));
  const nouns = terms
    .filter((term) => !isProperty(lexicon, term.word))
    .map((term) => namedBy(lexicon, term))
    .flatMap((named) =>
      named.noun === ALL && !named.negated ? lexicon.heldNouns.map((noun) => ({ noun, negated: false })) : [named],
    );
  return { word, negated, nouns, traits };
}

function meaningOf(lexicon: Lexicon, { verb, word }: Target): [trait: number, target: number] {
  if (verb === 'WRITE') return [trait(verb), lexicon.kindOf(word)];
  if (isProperty(lexicon, word)) return [traitNamed(word), NO_TARGET];
  const noun = lexicon.nounNamed(word);
  return verb === 'IS' && GROUP_NOUNS.includes(noun) ? [traitNamed(word), NO_TARGET] : [trait(verb), noun];
}

/** What a sentence says of a subject: a rule for each target. */
export function rulesOf(lexicon: Lexicon, { conditions, targets }: Syntax, subject: Named, order: number): Rule[] {
  const requirements = conditions.map((condition) => requirementOf(lexicon, condition));
  return targets.map((term) => {
    const [said, target] = meaningOf(lexicon, term);
    return { subject, trait: said, target, negated: term.negated, requirements, order };
  });
}

/** The nouns that a subject stands for. A group, with NOT or without, stands for itself until its members are known. */
export function nounsOf(lexicon: Lexicon, subject: Named): number[] {
  if (GROUP_NOUNS.includes(subject.noun)) return [subject.noun];
  return [TEXT, EMPTY, LEVEL, ...lexicon.ordinaryNouns].filter((noun) => isNamedBy(noun, subject));
}
