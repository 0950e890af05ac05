import type { Direction } from './direction.ts';
import type { Bilingual, Language } from './language.ts';
import type { Drawing } from './svg.ts';

/** The side of a board's cell, in the units of its drawing. */
export const CELL = 100;

export const ARROWS: Readonly<Record<Direction, string>> = { U: '↑', D: '↓', L: '←', R: '→' };

/** A puzzle on paper, in black and white. */
export interface Paper<State = unknown> {
  /** What to do, in one line. */
  readonly task: Bilingual;
  /** How to read what `spell` gives, in one line. */
  readonly key: Bilingual;
  draw(state: State, language: Language): Drawing;
  /** A solution, a move at a time, in the labels of the drawing. */
  spell(start: State, moves: readonly string[], language: Language): string[];
  /** A board and pieces to cut out and play with. */
  cutOut?(language: Language): Drawing;
}
