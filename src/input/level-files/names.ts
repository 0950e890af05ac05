import { excerpt, type Problem } from '../../core/problem.ts';
import { MAX_NAME_LENGTH } from '../../games/words/limits.ts';
import { hasOneCase } from '../../games/words/notation.ts';
import { isWord, VOCABULARY_2 as vocabulary } from '../../games/words/vocabulary.ts';
import { problems } from './problems.ts';
import type { Settings } from './settings.ts';
import { SLOTS, type Slot } from './slots.ts';

/** The numbers that a `.ld` gives to the classes of word. */
const TYPES = { noun: 0, verb: 1, property: 2, prefix: 3, NOT: 4, letter: 5, AND: 6, relation: 7 };
const WORD_PREFIX = 'text_';

function typeOf(word: string): number {
  const kind = vocabulary.classOf(word);
  if (kind !== 'operator') return TYPES[kind];
  if (word === 'NOT' || word === 'AND') return TYPES[word];
  return vocabulary.prefixes.some((prefix) => prefix === word) ? TYPES.prefix : TYPES.relation;
}

/** A slot as one level defines it. */
interface Defined {
  readonly slot: Slot;
  /** In lower case, and without the prefix of a word. Empty for a spare slot. */
  readonly name: string;
  readonly isTile: boolean;
  readonly type: number;
}

/** The slots that a level may redefine are in lists: `changed`, `changed2` and so on. */
function listedIn(settings: Settings): string {
  const count = Math.min(Number(settings('tiles', 'changed_count')) || 1, SLOTS.length);
  return Array.from({ length: count }, (_, at) => settings('tiles', `changed${at ? at + 1 : ''}`)).join();
}

function define(slot: Slot, settings: Settings, listed: string): Defined {
  const { number, usualName } = slot;
  const given = (field: string): string =>
    listed.includes(`object${number}`) ? settings('tiles', `object${number}_${field}`) : '';
  const name = (given('name') || (isWord(usualName) ? WORD_PREFIX + usualName : usualName)).toLowerCase();
  const isTile = name.startsWith(WORD_PREFIX);
  const type = Number(given('type') || typeOf(usualName));
  return { slot, name: isTile ? name.slice(WORD_PREFIX.length) : name, isTile, type };
}

const isTaken = (word: string): boolean => vocabulary.isReserved(word) || vocabulary.leftOut.includes(word);

/** A name as level text can hold it: `wall (vertical)` becomes `wall_vertical`. */
function tidied(name: string): string {
  const kept = [...name].map((sign) =>
    /[\p{N}_-]/u.test(sign) || (/\p{L}/u.test(sign) && hasOneCase(sign)) ? sign : ' ',
  );
  const joined = kept
    .join('')
    .replace(/ +/g, '_')
    .replace(/^_+|_+$/g, '');
  return (/^\p{L}/u.test(joined) ? joined : `n_${joined}`).slice(0, MAX_NAME_LENGTH);
}

/** Gives each noun a name of its own, which its object and its word share. One that needs no change keeps its name. */
function renamed(nouns: readonly string[]): Map<string, string> {
  const names = new Map<string, string>();
  const used = new Set<string>();
  const isClean = (noun: string): number => Number(tidied(noun) === noun);
  for (const noun of [...new Set(nouns)].sort((one, other) => isClean(other) - isClean(one))) {
    let name = tidied(noun);
    for (let twin = 1; used.has(name) || (isTaken(name.toUpperCase()) && noun !== 'level'); twin++) {
      const mark = twin > 1 ? `_${twin}` : '_';
      name = tidied(noun).slice(0, MAX_NAME_LENGTH - mark.length) + mark;
    }
    names.set(noun, name);
    used.add(name);
  }
  return names;
}

const isNoun = ({ name, isTile, type }: Defined): boolean =>
  name !== '' && (!isTile || (type === TYPES.noun && !isTaken(name.toUpperCase())));

function tileName({ slot, name, type }: Defined): string | Problem {
  const word = name.toUpperCase();
  if (!name) return problems.unnamedSlot({ slot: `object${slot.number}` });
  if (type === TYPES.letter && /^[\p{Lu}\d]+$/u.test(word)) return `@${word}`;
  if (vocabulary.leftOut.includes(word)) return problems.leftOut({ word });
  if (!vocabulary.isReserved(word)) return problems.moddedWord({ word: excerpt(word) });
  return type === typeOf(word) ? word : problems.changedWord({ word });
}

/**
 * The slots that are `placed` or in the level's palette, by their codes: each one's name in level text, or why a
 * level that holds it cannot be played. A file from before the palette was stored has every slot in it.
 */
export function nameSlots(settings: Settings, placed: ReadonlySet<number>): Map<number, string | Problem> {
  const [listed, palette] = [listedIn(settings), settings('tiles', 'changed_short')];
  const slots = SLOTS.filter(({ code, number }) => placed.has(code) || !palette || palette.includes(number)).map(
    (slot) => define(slot, settings, listed),
  );
  const nouns = renamed(slots.filter(isNoun).map(({ name }) => name));
  return new Map(
    slots.map((defined) => {
      const noun = isNoun(defined) && nouns.get(defined.name);
      return [defined.slot.code, noun ? (defined.isTile ? noun.toUpperCase() : noun) : tileName(defined)];
    }),
  );
}
