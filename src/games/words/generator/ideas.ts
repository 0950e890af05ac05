import type { Random } from '../../../core/random.ts';

/** What a level is about, before it has a shape. The hero starts at home; a barrier parts that from the yard. */
export interface Idea {
  readonly barrier: string;
  /** An object that takes the place of one piece of the barrier. */
  readonly gate?: string;
  /** Sentences that cannot be moved. */
  readonly laws: readonly string[];
  /** A sentence that stands at home, to be broken. */
  readonly breaks?: string;
  /** A sentence whose words lie about at home, to be put together. */
  readonly spells?: string;
  readonly atHome?: readonly string[];
  readonly inYard?: readonly string[];
  /** Words that follow "GOAL IS WIN". */
  readonly winAlso?: string;
}

interface Barrier {
  readonly barrier: string;
  readonly laws: readonly string[];
}

const up = (noun: string): string => noun.toUpperCase();

function solid(random: Random): Barrier {
  const barrier = random.pick(['wall', 'wall', 'tree', 'rock', 'box']);
  return { barrier, laws: [`${up(barrier)} IS STOP`] };
}

function deadly(random: Random): Barrier {
  if (random.below(3) === 0) return { barrier: 'lava', laws: ['LAVA IS HOT', 'CAT IS MELT'] };
  const barrier = random.pick(['skull', 'lava', 'goop']);
  return { barrier, laws: [`${up(barrier)} IS DEFEAT`] };
}

const either = (random: Random): Barrier => (random.below(2) === 0 ? solid(random) : deadly(random));
const saying = (base: Barrier, words: string): Idea => ({ ...base, spells: `${up(base.barrier)} ${words}` });

/** Each takes the goal's noun, in lower case. */
const IDEAS: readonly ((random: Random, goal: string) => Idea)[] = [
  (random) => {
    const { barrier, laws } = either(random);
    return { barrier, breaks: laws[0], laws: laws.slice(1) };
  },
  (random) => saying(either(random), 'IS PUSH'),
  (random) => saying(solid(random), random.pick(['IS WEAK', 'IS SWAP', 'IS NOT STOP'])),
  (random) => saying(either(random), random.pick(['IS GRASS', 'IS CLOUD', 'IS EMPTY'])),
  (random) => {
    const friend = random.pick(['fox', 'bird', 'fish']);
    return {
      ...either(random),
      spells: random.pick([`${up(friend)} IS YOU`, `${up(friend)} IS CAT`]),
      inYard: [friend],
    };
  },
  (random) => ({ ...solid(random), spells: 'CAT IS SWAP' }),
  (random) => {
    const { barrier, laws } = deadly(random);
    return { barrier, laws: [...laws, 'ROCK IS PUSH'], spells: 'ROCK IS SINK', atHome: ['rock'] };
  },
  (random) => ({ ...deadly(random), spells: 'CAT IS FLOAT', winAlso: 'AND FLOAT' }),
  (random) => ({ ...either(random), spells: 'DOOR IS TELE', atHome: ['door'], inYard: ['door'] }),
  (random, goal) => ({ ...either(random), spells: `KEY IS ${up(goal)}`, atHome: ['key'] }),
  (random, goal) => ({ ...either(random), spells: `BIRD MAKE ${up(goal)}`, atHome: ['bird'] }),
  (random, goal) => ({ ...deadly(random), spells: `${up(goal)} IS MOVE` }),
  () => ({
    barrier: 'wall',
    gate: 'door',
    laws: ['WALL AND DOOR IS STOP', 'DOOR IS SHUT', 'KEY IS PUSH'],
    spells: 'KEY IS OPEN',
    atHome: ['key'],
  }),
  () => ({
    barrier: 'water',
    laws: ['WATER IS STOP', 'WATER IS SHUT', 'ROCK IS OPEN'],
    spells: 'ROCK IS PUSH',
    atHome: ['rock'],
  }),
];

export interface Theme extends Idea {
  readonly goal: string;
}

export function pickTheme(random: Random): Theme {
  const goal = random.pick(['flag', 'flag', 'star', 'love', 'moon']);
  return { ...random.pick(IDEAS)(random, goal), goal };
}
