/** In the engine's order of directions. */
export const HEADINGS = ['RIGHT', 'UP', 'LEFT', 'DOWN'] as const;
export const FALLS = ['FALLRIGHT', 'FALLUP', 'FALLLEFT', 'FALL'] as const;
export const NUDGES = ['NUDGERIGHT', 'NUDGEUP', 'NUDGELEFT', 'NUDGEDOWN'] as const;
export const LOCKS = ['LOCKEDRIGHT', 'LOCKEDUP', 'LOCKEDLEFT', 'LOCKEDDOWN'] as const;

export const GROUPS = ['GROUP', 'GROUP2', 'GROUP3'] as const;
export const POWERS = ['POWER', 'POWER2', 'POWER3'] as const;
export const POWEREDS = ['POWERED', 'POWERED2', 'POWERED3'] as const;
/** Properties that only change how a unit is drawn. */
export const LOOKS = [
  ...(['HIDE', 'RED', 'ORANGE', 'YELLOW', 'LIME', 'GREEN', 'CYAN', 'BLUE', 'PURPLE', 'PINK', 'ROSY'] as const),
  ...([
    'BLACK',
    'GREY',
    'SILVER',
    'WHITE',
    'BROWN',
    'BEST',
    'SAD',
    'WONDER',
    'PARTY',
    'PET',
    'HAPPY',
    'ANGRY',
  ] as const),
] as const;

const FIRST = {
  verbs: ['IS', 'HAS', 'MAKE'],
  prefixes: ['LONELY'],
  relations: ['ON', 'NEAR', 'FACING'],
  specialNouns: ['TEXT', 'ALL', 'EMPTY'],
  properties: [
    ...(['YOU', 'WIN', 'STOP', 'PUSH', 'PULL', 'SINK', 'DEFEAT', 'HOT', 'MELT', 'MOVE'] as const),
    ...(['SHIFT', 'SWAP', 'TELE', 'OPEN', 'SHUT', 'FLOAT', 'WEAK'] as const),
    ...HEADINGS,
  ],
} as const;

const SECOND = {
  verbs: [...FIRST.verbs, 'WRITE', 'EAT', 'FEAR', 'FOLLOW', 'MIMIC', 'BECOME', 'PLAY'],
  prefixes: [...FIRST.prefixes, 'IDLE', ...POWEREDS],
  relations: [
    ...FIRST.relations,
    ...(['NEXTTO', 'FACEDBY', 'SEEING', 'WITHOUT', 'ABOVE', 'BELOW', 'BESIDELEFT', 'BESIDERIGHT', 'FEELING'] as const),
  ],
  specialNouns: [...FIRST.specialNouns, 'LEVEL', ...GROUPS],
  properties: [
    ...FIRST.properties,
    ...(['WORD', 'MORE', 'SLEEP', 'BONUS', 'END', 'DONE', 'SAFE', 'STILL', 'AUTO', 'TURN', 'DETURN'] as const),
    ...(['REVERSE', 'PHANTOM', 'BOOM', 'BROKEN', 'REVERT'] as const),
    ...FALLS,
    ...NUDGES,
    ...LOCKS,
    ...POWERS,
    ...LOOKS,
  ],
} as const;

export type Verb = (typeof SECOND.verbs)[number];
export type Prefix = (typeof SECOND.prefixes)[number];
export type Relation = (typeof SECOND.relations)[number];
export type Property = (typeof SECOND.properties)[number];
type SpecialNoun = (typeof SECOND.specialNouns)[number];
type Operator = 'AND' | 'NOT' | Prefix | Relation;
/** A word that some version reserves. */
export type ReservedWord = Verb | Property | Operator | SpecialNoun;
export type WordClass = 'noun' | 'verb' | 'operator' | 'property' | 'letter';

interface Lists {
  readonly verbs: readonly Verb[];
  /** Conditions that come before the subject, and take no words. */
  readonly prefixes: readonly Prefix[];
  /** Conditions that follow the subject, and take words. */
  readonly relations: readonly Relation[];
  readonly specialNouns: readonly SpecialNoun[];
  readonly properties: readonly Property[];
}

/** The words of one version of the rules. */
export interface Vocabulary extends Lists {
  /** AND, NOT and the conditions. */
  readonly operators: readonly Operator[];
  /** All of the above. */
  readonly reserved: readonly ReservedWord[];
  /** Words of the original game that are not played. A level that holds one is refused. */
  readonly leftOut: readonly string[];
  /** Whether there are letter tiles, and the header `spell:`. */
  readonly hasLetters: boolean;
  isReserved(word: string): word is ReservedWord;
  /** Any word that is not reserved is a noun. */
  classOf(word: string): WordClass;
}

function vocabularyOf(lists: Lists, hasLetters: boolean, leftOut: readonly string[]): Vocabulary {
  const operators: Operator[] = ['AND', 'NOT', ...lists.prefixes, ...lists.relations];
  const classes = new Map<string, WordClass>([
    ...lists.verbs.map((word) => [word, 'verb'] as const),
    ...operators.map((word) => [word, 'operator'] as const),
    ...lists.specialNouns.map((word) => [word, 'noun'] as const),
    ...lists.properties.map((word) => [word, 'property'] as const),
  ]);
  return {
    ...lists,
    operators,
    reserved: [...lists.verbs, ...lists.properties, ...operators, ...lists.specialNouns],
    leftOut,
    hasLetters,
    isReserved: (word): word is ReservedWord => classes.has(word),
    classOf: (word) => classes.get(word) ?? (isLetter(word) ? 'letter' : 'noun'),
  };
}

export const VOCABULARY_1 = vocabularyOf(FIRST, false, []);
export const VOCABULARY_2 = vocabularyOf(SECOND, true, 'CHILL OFTEN SELDOM 3D YOU2 BACK SELECT HOLD'.split(' '));

/** A letter tile is `@` and one or more capitals or digits. */
export const isLetter = (name: string): boolean => name.startsWith('@');

/** Whether a unit is a tile: a word, which is upper case, or a letter. An object is lower case. */
export const isWord = (name: string): boolean => name !== name.toLowerCase() || isLetter(name);
