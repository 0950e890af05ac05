import type { Trait } from './lexicon.ts';

/** What the solver may assume of a word, so as to search less. Whatever is left out, it assumes the worst of. */
export interface Habit {
  /** Whether it never matters to the word which of two units is older. */
  readonly isAgeless?: boolean;
  /** Whether the word never reads a unit's facing, unless to set it. */
  readonly isFaceless?: boolean;
  /**
   * For a word that does nothing new until a unit is met: what a walker finds who steps up to it. It `yields` if it may
   * let the walker past what blocks; one that `follows` blocks, and acts when the walker steps away.
   */
  readonly met?: 'nothing' | 'acts' | 'blocks' | 'pushed' | 'yields' | 'carries' | 'follows';
  /** If there are any, a walker that has none of these finds nothing. */
  readonly partners?: readonly Trait[];
  /** Whether a unit with the word is affected by whatever it touches. */
  readonly isTouchy?: boolean;
  /** Whether the word can win a level. No level is won without such a word. */
  readonly wins?: boolean;
  /** Whether a unit with the word still crosses open ground without effect. A `solid` one may hold up a carried load. */
  readonly walker?: 'plain' | 'solid';
}

/** Of a word that minds only where units are. */
export const BY_PLACE = { isAgeless: true, isFaceless: true } as const satisfies Habit;
/** Of a word that does nothing by itself. */
export const INERT = { ...BY_PLACE, met: 'nothing', walker: 'plain' } as const satisfies Habit;

export const eachWith = (words: readonly string[], habit: Habit): Record<string, Habit> =>
  Object.fromEntries(words.map((word) => [word, habit]));
