import type { Scale } from './difficulty.ts';
import type { Direction } from './direction.ts';
import type { GenerateRequest } from './game.ts';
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
  /** How many puzzles suit a page. */
  readonly aPage: number;
  /** What to ask the generator for, to get mostly puzzles of one star, two stars and so on. */
  readonly deals: readonly Omit<GenerateRequest, 'seed'>[];
  /** It brings the solver with it, which a drawing does not need. */
  scale(): Promise<Scale>;
  draw(state: State, language: Language): Drawing;
  /** A solution, a move at a time, in the labels of the drawing. */
  spell(start: State, moves: readonly string[], language: Language): string[];
  /** For a game whose puzzles carry a title and a solution: those, and the text without the solution. */
  takeApart?(text: string): { readonly puzzle: string; readonly title?: string; readonly solution?: string };
  /** A board and pieces to cut out and play with. */
  cutOut?(language: Language): Drawing;
}
