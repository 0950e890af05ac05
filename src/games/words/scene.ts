import type { Direction } from '../../core/direction.ts';
import { isReserved } from './vocabulary.ts';

export interface Unit {
  /** The creation index. It stays with the unit for as long as that lives, and breaks every tie. */
  readonly id: number;
  /** `cat` is an object, `CAT` a word tile. */
  readonly name: string;
  readonly facing: Direction;
}

/** A cell's units, oldest first, or null for a `#` cell. */
export type Stack = readonly Unit[] | null;

export interface Headers {
  readonly title?: string;
  readonly author?: string;
  readonly solution?: string;
  readonly rules?: string;
}

/** Immutable. A turn's scene shares every unchanged stack and unit with the scene before. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  /** In reading order: the cell at x, y is `cells[y * width + x]`. */
  readonly cells: readonly Stack[];
  readonly headers: Headers;
  /** What ALL means: every ordinary kind that the level began with, as object or as word. Upper case, sorted. */
  readonly nouns: readonly string[];
  readonly nextId: number;
  /** `tooComplex` keeps the board from before the turn that passed a limit. Only undo leads on from it. */
  readonly status: 'playing' | 'won' | 'tooComplex';
}

/** A level's first scene. Units are numbered in reading order. */
export function createScene(
  width: number,
  layout: readonly (readonly Omit<Unit, 'id'>[] | null)[],
  headers: Headers = {},
): Scene {
  let nextId = 0;
  const cells = layout.map((stack) => stack?.map(({ name, facing }) => ({ id: nextId++, name, facing })) ?? null);
  const names = new Set(cells.flatMap((stack) => stack ?? []).map((unit) => unit.name.toUpperCase()));
  const nouns = [...names].filter((name) => !isReserved(name)).sort();
  return { width, height: cells.length / width, cells, headers, nouns, nextId, status: 'playing' };
}
