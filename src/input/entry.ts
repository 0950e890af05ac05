import type { Problem } from '../core/problem.ts';
import type { LegacySave } from '../games/slide/legacy.ts';

export interface Puzzle {
  /** Strict text, which the game's rules accept. */
  readonly puzzle: string;
  readonly title?: string;
  /** The solution that came with it, as written. */
  readonly moves?: string;
  /** What a JigsawPuzzles save holds besides its board. */
  readonly save?: Omit<LegacySave, 'board'>;
}

interface Refusal {
  readonly problem: Problem;
  readonly title?: string;
}

export type Reading = Puzzle | Refusal;

/** One input of a file or a paste. `line` is where it begins, from 1. */
export type Entry = { readonly line: number } & Reading;
