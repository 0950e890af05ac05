import type { Syntax } from '../grammar.ts';
import { MAX_COPIES, MAX_RULES } from '../limits.ts';
import { problems } from '../problems.ts';
import type { Hooks } from './controller.ts';
import { EMPTY, type Lexicon, TRAITS, trait } from './lexicon.ts';
import type { Draft } from './plugin.ts';
import { isUnconditional, NO_TARGET, namedBy, nounsOf, type Rule, rulesOf } from './rule.ts';

const IS = trait('IS');
/** What X IS X holds back. */
const CHANGES = (['IS', 'WRITE', 'BECOME', 'REVERT'] as const).map(trait);
const NONE: readonly number[] = [];

// Each noun has two sets of traits, side by side, at 32 to a number.
const SET_SIZE = 4;
const slotOf = (noun: number, said: number): number => noun * 2 * SET_SIZE + (said >> 5);

/** The hidden rules and those that the sentences say, by noun. */
function draftOf(lexicon: Lexicon, sentences: readonly Syntax[]): Draft {
  const rules = Array.from({ length: lexicon.nounCount }, (): Rule[] => []);
  for (const [word, property] of lexicon.version.hiddenRules) {
    const subject = { noun: lexicon.nounNamed(word), negated: false };
    rules[subject.noun].push({
      subject,
      trait: trait(property),
      target: NO_TARGET,
      negated: false,
      requirements: [],
      order: 0,
    });
  }
  let count = 0;
  for (const sentence of sentences) {
    for (const term of sentence.subjects) {
      count += sentence.targets.length;
      if (count > MAX_RULES) throw problems.tooComplex();
      const subject = namedBy(lexicon, term);
      const said = rulesOf(lexicon, sentence, subject, count);
      for (const noun of nounsOf(lexicon, subject)) rules[noun].push(...said);
    }
  }
  let copies = 0;
  const countCopy = (): void => {
    if (++copies > MAX_COPIES) throw problems.tooComplex();
  };
  return { lexicon, rules, isParadox: false, countCopy };
}

/** The rules in force, by noun. */
export class Rulebook {
  readonly sentences: readonly Syntax[];
  readonly rules: readonly (readonly Rule[])[];
  /** By noun, the traits that some unit of it may have. */
  readonly traitsOf: readonly (readonly number[])[];
  /** Those of the plugins that these rules wake. */
  readonly hooks: Hooks;
  readonly hasConditions: boolean;
  readonly speaksOfEmpty: boolean;
  /** Whether the rules contradict themselves, which destroys the level. */
  readonly isParadox: boolean;
  readonly #sets: Int32Array;
  readonly #nounsWith: (readonly number[])[] = TRAITS.map(() => NONE);

  constructor(lexicon: Lexicon, sentences: readonly Syntax[]) {
    const { controller } = lexicon.version;
    const draft = draftOf(lexicon, sentences);
    for (const { words, rewrite } of controller.rewrites)
      if (words.some((word) => lexicon.canSay(word))) rewrite(draft);
    this.sentences = sentences;
    this.rules = draft.rules;
    this.isParadox = draft.isParadox;
    this.#sets = new Int32Array(slotOf(lexicon.nounCount, 0));
    const active = this.rules.flatMap((list, noun) =>
      list.length === 0
        ? []
        : this.#uncancelled(noun, list).flatMap((rule) => (hasEffect(noun, rule) ? { noun, rule } : [])),
    );
    const traitsOf = this.rules.map(() => NONE);
    for (const { noun, rule } of active.sort((a, b) => a.rule.order - b.rule.order)) {
      if (!this.may(noun, rule.trait)) {
        this.#nounsWith[rule.trait] = [...this.#nounsWith[rule.trait], noun];
        traitsOf[noun] = [...traitsOf[noun], rule.trait];
      }
      this.#sets[slotOf(noun, rule.trait)] |= 1 << rule.trait;
      if (isUnconditional(rule)) this.#sets[slotOf(noun, rule.trait) + SET_SIZE] |= 1 << rule.trait;
    }
    this.rules.forEach((list, noun) => {
      for (const rule of list) if (rule.negated) this.#sets[slotOf(noun, rule.trait) + SET_SIZE] &= ~(1 << rule.trait);
    });
    this.traitsOf = traitsOf;
    this.speaksOfEmpty = traitsOf[EMPTY].length > 0;
    this.hasConditions = this.rules.some((list) => !list.every(isUnconditional));
    this.hooks = controller.hooksFor(lexicon, (said) => this.has(said));
  }

  /** Whether some unit of the noun may have the trait. */
  may(noun: number, said: number): boolean {
    return (this.#sets[slotOf(noun, said)] & (1 << said)) !== 0;
  }

  /** Whether every unit of the noun has it, whatever the board. */
  must(noun: number, said: number): boolean {
    return (this.#sets[slotOf(noun, said) + SET_SIZE] & (1 << said)) !== 0;
  }

  /** The nouns that may have a trait, in the order of the rules that give it. */
  nounsWith(said: number): readonly number[] {
    return this.#nounsWith[said];
  }

  has(said: number): boolean {
    return this.#nounsWith[said].length > 0;
  }

  /** Whether other rules overrule this one for every unit of `noun`, whatever the board. */
  cancels(noun: number, rule: Rule): boolean {
    return this.#uncancelled(noun, [rule]).length === 0;
  }

  #uncancelled(noun: number, rules: readonly Rule[]): Rule[] {
    const keyOf = (rule: Rule): number => rule.trait * 2048 + rule.target;
    const own = this.rules[noun];
    const denied = new Set(own.filter((rule) => rule.negated && isUnconditional(rule)).map(keyOf));
    const onItself = own.filter((rule) => isOnItself(noun, rule));
    const staysItself = onItself.some(isUnconditional) && !onItself.some((rule) => rule.negated);
    const isChange = (rule: Rule): boolean => CHANGES.includes(rule.trait) && !isOnItself(noun, rule);
    return rules.filter((rule) => rule.negated || !(denied.has(keyOf(rule)) || (staysItself && isChange(rule))));
  }
}

const isOnItself = (noun: number, rule: Rule): boolean => rule.trait === IS && rule.target === noun;

/** Denials and X IS X only hold other rules back, but X IS NOT X removes X. */
const hasEffect = (noun: number, rule: Rule): boolean => rule.negated === isOnItself(noun, rule);
