import type { Answer } from '../../../../core/solver.ts';

/** What the solver's answer and the author's solution say together. */
export type Finding =
  | { readonly kind: 'unsolvable' | 'unknown' }
  /**
   * `optimal` and `found` are the solver's, where the author has no solution. A `shortcut` beats the author's.
   * That one is `confirmed` where nothing can beat it, and `unbeaten` where nothing has yet.
   */
  | { readonly kind: 'optimal' | 'found' | 'shortcut' | 'confirmed' | 'unbeaten'; readonly length: number };

export function findingOf(answer: Answer, authorsLength: number | undefined): Finding {
  if (authorsLength === undefined) {
    return 'length' in answer ? { kind: answer.status, length: answer.length } : { kind: answer.status };
  }
  if ('length' in answer && answer.length < authorsLength) return { kind: 'shortcut', length: answer.length };
  return { kind: answer.status === 'optimal' ? 'confirmed' : 'unbeaten', length: authorsLength };
}
