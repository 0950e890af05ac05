export const RULES_VERSION = 1;

export const VERBS = ['IS', 'HAS', 'MAKE'] as const;
/** Conditions that follow the subject and take nouns. LONELY comes before it and takes none. */
export const RELATIONS = ['ON', 'NEAR', 'FACING'] as const;
export const OPERATORS = ['AND', 'NOT', 'LONELY', ...RELATIONS] as const;
export const SPECIAL_NOUNS = ['TEXT', 'ALL', 'EMPTY'] as const;
/** In the engine's order of directions. */
export const HEADINGS = ['RIGHT', 'UP', 'LEFT', 'DOWN'] as const;
export const PROPERTIES = [
  ...(['YOU', 'WIN', 'STOP', 'PUSH', 'PULL', 'SINK', 'DEFEAT', 'HOT', 'MELT', 'MOVE'] as const),
  ...(['SHIFT', 'SWAP', 'TELE', 'OPEN', 'SHUT', 'FLOAT', 'WEAK'] as const),
  ...HEADINGS,
] as const;

export type Verb = (typeof VERBS)[number];
export type Relation = (typeof RELATIONS)[number];
export type Property = (typeof PROPERTIES)[number];
export type ReservedWord = Verb | Property | (typeof OPERATORS)[number] | (typeof SPECIAL_NOUNS)[number];
export type WordClass = 'noun' | 'verb' | 'operator' | 'property';

const RESERVED = new Map<string, WordClass>([
  ...VERBS.map((word) => [word, 'verb'] as const),
  ...OPERATORS.map((word) => [word, 'operator'] as const),
  ...SPECIAL_NOUNS.map((word) => [word, 'noun'] as const),
  ...PROPERTIES.map((word) => [word, 'property'] as const),
]);

export const isReserved = (word: string): word is ReservedWord => RESERVED.has(word);

/** Any word that is not reserved is a noun. */
export const classOf = (word: string): WordClass => RESERVED.get(word) ?? 'noun';

/** A unit's name is upper case for a word tile, and lower case for an object. */
export const isWord = (name: string): boolean => name !== name.toLowerCase();
