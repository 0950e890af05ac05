import type { Direction } from '../../core/direction.ts';
import { excerpt } from '../../core/problem.ts';
import { problems as coreProblems } from '../../core/problems.ts';
import { BLANK_MEMORY, type Memory } from './engine/memory.ts';
import { problems } from './problems.ts';
import { spellableWith, wordsListedIn } from './spelling.ts';
import { VERSIONS, type Version } from './versions.ts';
import { isWord } from './vocabulary.ts';

export interface Unit {
  /** The creation index. It stays with the unit for as long as that lives, and breaks every tie. */
  readonly id: number;
  /** `cat` is an object, `CAT` a word tile and `@C` a letter tile. */
  readonly name: string;
  readonly facing: Direction;
}

/** A cell's units, oldest first, or null for a `#` cell. */
export type Stack = readonly Unit[] | null;

export interface Headers {
  readonly title?: string;
  readonly author?: string;
  readonly solution?: string;
  /** The author's own words, which a player gets as the first hint. */
  readonly nudge?: string;
  /** `solution`, if hints are to give no move away. */
  readonly hide?: string;
  /** The version's number. Without it, 1. */
  readonly rules?: string;
  /** All that letters may spell, with spaces between. Without it, any reserved word or noun of the level. */
  readonly spell?: string;
}

/** Immutable. A turn's scene shares every unchanged stack and unit with the scene before. */
export interface Scene {
  readonly version: Version;
  readonly width: number;
  readonly height: number;
  /** In reading order: the cell at x, y is `cells[y * width + x]`. */
  readonly cells: readonly Stack[];
  readonly headers: Headers;
  /** What ALL means: every ordinary kind that the level began with, as object or as word. Upper case, sorted. */
  readonly nouns: readonly string[];
  /** The words and letters that the level began with. */
  readonly tiles: readonly string[];
  /** The words that its letters can spell. */
  readonly spellable: readonly string[];
  /** By the units' ids. */
  readonly memory: Memory;
  readonly nextId: number;
  /**
   * `ended` is not won: the level itself became something else. `tooComplex` keeps the board from before the turn that
   * passed a limit. Only undo leads on from either.
   */
  readonly status: 'playing' | 'won' | 'ended' | 'tooComplex';
}

export function versionIn({ rules = '1' }: Headers): Version {
  if (!/^[1-9]\d*$/.test(rules)) throw problems.badVersion({ value: excerpt(rules) });
  const version = VERSIONS.find(({ number }) => number === Number(rules));
  if (!version) throw coreProblems.newerVersion();
  return version;
}

/** A level's first scene, under the version that its headers name. */
export function createScene(
  width: number,
  layout: readonly (readonly Omit<Unit, 'id'>[] | null)[],
  headers: Headers = {},
): Scene {
  const version = versionIn(headers);
  const { vocabulary, agesByColumn } = version;
  const height = layout.length / width;
  const cells: Stack[] = layout.map(() => null);
  let nextId = 0;
  for (let index = 0; index < layout.length; index++) {
    const cell = agesByColumn ? (index % height) * width + Math.floor(index / height) : index;
    cells[cell] = layout[cell]?.map(({ name, facing }) => ({ id: nextId++, name, facing })) ?? null;
  }
  const names = [...new Set(cells.flatMap((stack) => stack ?? []).map((unit) => unit.name))];
  const nouns = [...new Set(names.map((name) => name.toUpperCase()))]
    .filter((name) => vocabulary.classOf(name) === 'noun' && !vocabulary.isReserved(name))
    .sort();
  const tiles = names.filter(isWord).sort();
  const spellable = spellableWith(
    tiles,
    wordsListedIn(headers.spell) ?? [...vocabulary.reserved, ...nouns],
    vocabulary,
  );
  return {
    version,
    width,
    height,
    cells,
    headers,
    nouns,
    tiles,
    spellable,
    memory: BLANK_MEMORY,
    nextId,
    status: 'playing',
  };
}
