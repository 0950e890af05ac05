import type { Direction } from '../../../core/direction.ts';
import type { Move } from '../notation.ts';
import type { Scene } from '../scene.ts';
import { isLetter, type Property, type Verb, VOCABULARY_1, type Vocabulary } from '../vocabulary.ts';

/** Inside the engine a direction is its index here. `direction ^ 2` is the opposite one. */
export const FACINGS: readonly Direction[] = ['R', 'U', 'L', 'D'];
/** An input is a move's index here: a direction, or WAIT. */
export const MOVES: readonly Move[] = [...FACINGS, 'W'];
export const WAIT = 4;

// Noun numbers. The ordinary nouns follow from FIRST_ORDINARY.
export const ALL = -1;
export const TEXT = 0;
export const EMPTY = 1;
const FIRST_ORDINARY = 2;

/** What a rule can say of a unit. A verb stands for its rules with a noun as target, so IS means a transformation. */
export type Trait = Property | Verb;
const TRAITS: readonly Trait[] = [...VOCABULARY_1.properties, ...VOCABULARY_1.verbs];

/** A set of traits, one bit each. */
export const bits = (...traits: Trait[]): number =>
  traits.reduce((mask, trait) => mask | (1 << TRAITS.indexOf(trait)), 0);

/**
 * Numbers one level's nouns and kinds of unit. An object's kind is its noun's number; the noun tiles follow in the same
 * order, then the other words, with the verbs last.
 */
export class Lexicon {
  readonly vocabulary: Vocabulary;
  readonly nounCount: number;
  readonly ordinaryNouns: readonly number[];
  /** By kind. */
  readonly names: readonly string[];
  readonly #kinds: ReadonlyMap<string, number>;

  constructor({ nouns: ordinary, version: { vocabulary }, cells }: Scene) {
    const { specialNouns, operators, properties, verbs } = vocabulary;
    const nouns = ['TEXT', 'EMPTY', ...ordinary, ...specialNouns.slice(3)];
    const letters = new Set(cells.flatMap((stack) => stack?.map(({ name }) => name).filter(isLetter) ?? []));
    this.vocabulary = vocabulary;
    this.nounCount = nouns.length;
    this.ordinaryNouns = ordinary.map((_, index) => FIRST_ORDINARY + index);
    this.names = [
      ...nouns.map((noun) => noun.toLowerCase()),
      ...nouns,
      'ALL',
      ...letters,
      ...operators,
      ...properties,
      ...verbs,
    ];
    this.#kinds = new Map(this.names.map((name, kind) => [name, kind]));
  }

  kindOf(name: string): number {
    const kind = this.#kinds.get(name);
    if (kind === undefined) throw new RangeError(`The level has no "${name}"`);
    return kind;
  }

  nounOf(kind: number): number {
    return kind < this.nounCount ? kind : TEXT;
  }

  tileOf(noun: number): number {
    return this.nounCount + noun;
  }

  isVerb(kind: number): boolean {
    return kind >= this.names.length - this.vocabulary.verbs.length;
  }

  nounNamed(word: string): number {
    return word === 'ALL' ? ALL : this.kindOf(word) - this.nounCount;
  }
}

/** Whether a unit of `noun` answers to `named`, or to NOT `named`. */
export function answersTo(noun: number, named: number, negated: boolean): boolean {
  const isOrdinary = noun >= FIRST_ORDINARY;
  if (named === ALL) return isOrdinary !== negated;
  return negated ? isOrdinary && noun !== named : noun === named;
}
