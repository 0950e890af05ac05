import type { Condition, Syntax, Target } from '../grammar.ts';
import { MAX_RULES } from '../limits.ts';
import { problems } from '../problems.ts';
import { HEADINGS, type Property } from '../vocabulary.ts';
import { ALL, answersTo, bits, EMPTY, type Lexicon, TEXT } from './lexicon.ts';

/** A condition in numbers. */
export interface Requirement {
  readonly relation: Condition['word'];
  readonly negated: boolean;
  /** Each needs a unit of its own. */
  readonly nouns: readonly { readonly noun: number; readonly negated: boolean }[];
  readonly facings: readonly { readonly facing: number; readonly negated: boolean }[];
}

/** What a sentence says with one of its targets. */
export interface Rule {
  readonly trait: number;
  /** The target noun, or NO_NOUN where the trait is a property. */
  readonly target: number;
  readonly negated: boolean;
  readonly requirements: readonly Requirement[];
}

const NO_NOUN = -2;
const TRANSFORM = bits('IS');
const TEXT_IS_PUSH: Rule = { trait: bits('PUSH'), target: NO_NOUN, negated: false, requirements: [] };

function requirementOf(lexicon: Lexicon, { word, negated, nouns: terms }: Condition): Requirement {
  const facingOf = (name: string): number => (HEADINGS as readonly string[]).indexOf(name);
  const facings = terms.map((term) => ({ facing: facingOf(term.word), negated: term.negated }));
  const nouns = terms
    .filter((term) => facingOf(term.word) < 0)
    .flatMap((term) => {
      const noun = lexicon.nounNamed(term.word);
      const each = noun === ALL && !term.negated ? lexicon.ordinaryNouns : [noun];
      return each.map((one) => ({ noun: one, negated: term.negated }));
    });
  return { relation: word, negated, nouns, facings: facings.filter(({ facing }) => facing >= 0) };
}

export function ruleOf(lexicon: Lexicon, { conditions }: Syntax, { verb, word, negated }: Target): Rule {
  const requirements = conditions.map((condition) => requirementOf(lexicon, condition));
  return lexicon.vocabulary.classOf(word) === 'property'
    ? { trait: bits(word as Property), target: NO_NOUN, negated, requirements }
    : { trait: bits(verb), target: lexicon.nounNamed(word), negated, requirements };
}

/** The nouns that a sentence is about, each as often as it is named. */
export function subjectsOf(lexicon: Lexicon, { subjects }: Syntax): number[] {
  const nouns = [TEXT, EMPTY, ...lexicon.ordinaryNouns];
  return subjects.flatMap(({ word, negated }) =>
    nouns.filter((noun) => answersTo(noun, lexicon.nounNamed(word), negated)),
  );
}

/** The rules in force, by noun. */
export class Rulebook {
  readonly rules: readonly (readonly Rule[])[];
  /** The traits that some unit of the noun may have, and those that all of them have for certain. */
  readonly possible: readonly number[];
  readonly certain: readonly number[];
  /** The traits that any unit may have. */
  readonly traits: number;
  readonly hasConditions: boolean;

  constructor(lexicon: Lexicon, sentences: readonly Syntax[]) {
    const rules = Array.from({ length: lexicon.nounCount }, (_, noun) => (noun === TEXT ? [TEXT_IS_PUSH] : []));
    let count = 0;
    for (const sentence of sentences) {
      count += sentence.subjects.length * sentence.targets.length;
      if (count > MAX_RULES) throw problems.tooComplex();
      const said = sentence.targets.map((target) => ruleOf(lexicon, sentence, target));
      for (const noun of subjectsOf(lexicon, sentence)) rules[noun].push(...said);
    }
    const traitsOf = (list: Rule[]): number => list.reduce((mask, rule) => mask | rule.trait, 0);
    this.rules = rules;
    const denials = rules.map((list) => list.filter((rule) => rule.negated));
    const active = rules.map((list, noun) => this.#uncancelled(noun, list).filter((rule) => hasEffect(noun, rule)));
    this.possible = active.map(traitsOf);
    this.certain = active.map((list, noun) => traitsOf(list.filter(isUnconditional)) & ~traitsOf(denials[noun]));
    this.traits = this.possible.reduce((mask, traits) => mask | traits, 0);
    this.hasConditions = sentences.some(({ conditions }) => conditions.length > 0);
  }

  /** Whether other rules overrule this one for every unit of `noun`, whatever the board. */
  cancels(noun: number, rule: Rule): boolean {
    return this.#uncancelled(noun, [rule]).length === 0;
  }

  #uncancelled(noun: number, rules: readonly Rule[]): Rule[] {
    const keyOf = ({ trait, target }: Rule): number => trait * 256 + target;
    const own = this.rules[noun];
    const denied = new Set(own.filter((rule) => rule.negated && isUnconditional(rule)).map(keyOf));
    const onItself = own.filter((rule) => rule.trait === TRANSFORM && rule.target === noun);
    const staysItself = onItself.some(isUnconditional) && !onItself.some((rule) => rule.negated);
    const isChange = (rule: Rule): boolean => rule.trait === TRANSFORM && rule.target !== noun;
    return rules.filter((rule) => rule.negated || !(denied.has(keyOf(rule)) || (staysItself && isChange(rule))));
  }
}

const isUnconditional = (rule: Rule): boolean => rule.requirements.length === 0;

/** Denials and X IS X only hold other rules back, but X IS NOT X removes X. */
const hasEffect = (noun: number, rule: Rule): boolean =>
  rule.negated === (rule.trait === TRANSFORM && rule.target === noun);
