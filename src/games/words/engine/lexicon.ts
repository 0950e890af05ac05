import type { Direction } from '../../../core/direction.ts';
import type { Move } from '../notation.ts';
import type { Scene } from '../scene.ts';
import type { Version } from '../versions.ts';
import { GROUPS, isLetter, type Property, type Verb, VOCABULARY_2 } from '../vocabulary.ts';

/** Inside the engine a direction is its index here. `direction ^ 2` is the opposite one. */
export const FACINGS: readonly Direction[] = ['R', 'U', 'L', 'D'];
export const DIRECTIONS = [0, 1, 2, 3] as const;
/** An input is a move's index here: a direction, or WAIT. */
export const MOVES: readonly Move[] = [...FACINGS, 'W'];
export const WAIT = 4;

export const clockwise = (direction: number, quarters = 1): number => (direction - quarters) & 3;

// Noun numbers. The groups follow LEVEL, and the ordinary nouns follow them.
export const ALL = -1;
export const TEXT = 0;
export const EMPTY = 1;
export const LEVEL = 2;
export const GROUP_NOUNS = GROUPS.map((_, index) => LEVEL + 1 + index);
const SPECIAL = ['TEXT', 'EMPTY', 'LEVEL', ...GROUPS];
const FIRST_ORDINARY = SPECIAL.length;

/**
 * What a rule can say of a unit. A verb stands for its rules with a noun as target, so IS means a transformation. A
 * group stands for being one of its members.
 */
export type Trait = Property | Verb | (typeof GROUPS)[number];
export const TRAITS: readonly Trait[] = [...VOCABULARY_2.properties, ...VOCABULARY_2.verbs, ...GROUPS];
const TRAIT_NUMBERS = new Map<string, number>(TRAITS.map((word, index) => [word, index]));

/** Inside the engine a trait is a number. Gives -1 for any other word. */
export const traitNamed = (word: string): number => TRAIT_NUMBERS.get(word) ?? -1;
export const trait = (word: Trait): number => traitNamed(word);

/**
 * Numbers one level's nouns and kinds of unit. An object's kind is its noun's number; the noun tiles follow in the same
 * order, then the other words, with the verbs and the letters last.
 */
export class Lexicon {
  readonly version: Version;
  readonly nounCount: number;
  readonly ordinaryNouns: readonly number[];
  /** What ALL yields, and asks for: the ordinary nouns, less those that only letters name. */
  readonly heldNouns: readonly number[];
  /** By kind. */
  readonly names: readonly string[];
  /** The words that letters can spell, and every beginning of one. */
  readonly spellable: ReadonlySet<string>;
  readonly beginnings: ReadonlySet<string>;
  readonly #kinds: ReadonlyMap<string, number>;
  readonly #firstVerb: number;
  readonly #sayable: ReadonlySet<string>;

  constructor({ version, nouns: held, tiles, spellable, cells }: Scene) {
    const { operators, properties, verbs, isReserved } = version.vocabulary;
    const ordinary = [...new Set([...held, ...spellable.filter((word) => !isReserved(word))])];
    // Where a version has no such special noun, an ordinary one may bear its name. The later entry then holds.
    const nouns = [...SPECIAL, ...ordinary];
    const others = [...nouns.map((noun) => noun.toLowerCase()), ...nouns, 'ALL', ...operators, ...properties];
    this.version = version;
    this.nounCount = nouns.length;
    this.ordinaryNouns = ordinary.map((_, index) => FIRST_ORDINARY + index);
    this.heldNouns = this.ordinaryNouns.slice(0, held.length);
    this.names = [...others, ...verbs, ...tiles.filter(isLetter)];
    this.spellable = new Set(spellable);
    this.beginnings = new Set(spellable.flatMap((word) => Array.from(word, (_, at) => word.slice(0, at + 1))));
    this.#kinds = new Map(this.names.map((name, kind) => [name, kind]));
    this.#firstVerb = others.length;
    const hasLevels = cells.some((stack) => stack?.some(({ name }) => name === 'level'));
    this.#sayable = new Set([...tiles, ...spellable, ...(hasLevels ? ['LEVEL'] : [])]);
  }

  /** Whether a sentence of this level could ever hold a reserved word. */
  canSay(word: string): boolean {
    return this.#sayable.has(word);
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

  /** Whether a tile is a verb, or a letter, which may be part of one. */
  mayBeVerb(kind: number): boolean {
    return kind >= this.#firstVerb;
  }

  nounNamed(word: string): number {
    return word === 'ALL' ? ALL : this.kindOf(word) - this.nounCount;
  }
}

/** Whether a unit of `noun` answers to `named`, or to NOT `named`. */
export function answersTo(noun: number, named: number, negated: boolean): boolean {
  const isOrdinary = noun >= FIRST_ORDINARY;
  if (named === ALL) return negated ? noun <= EMPTY : isOrdinary;
  return negated ? isOrdinary && noun !== named : noun === named;
}
