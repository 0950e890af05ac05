import type { Bilingual } from '../../core/language.ts';
import { inLanguage } from './language.ts';

type Message = string | ((...values: never[]) => string);

/** Holds each Chinese message to the parameters of its English twin. */
type Matched<Entries extends Record<string, Bilingual<Message>>> = {
  readonly [Key in keyof Entries]: { readonly zh: Entries[Key]['en'] extends string ? string : Entries[Key]['en'] };
};

/**
 * Messages, side by side in both languages. `t.undo` or `t.moves(3)` gives the current language's, and a component
 * that reads one is drawn again when the language changes.
 */
export function catalogue<Entries extends Record<string, Bilingual<Message>>>(
  entries: Entries & NoInfer<Matched<Entries>>,
): { readonly [Key in keyof Entries]: Entries[Key]['en'] } {
  const getters = Object.entries<Bilingual<Message>>(entries).map(([key, entry]) => [
    key,
    { get: () => inLanguage(entry) },
  ]);
  return Object.create(null, Object.fromEntries(getters));
}

/** English only: Chinese nouns have no plural. */
export const plural = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;
