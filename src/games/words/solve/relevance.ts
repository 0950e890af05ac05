import type { Board } from '../engine/board.ts';
import { BY_PLACE, type Habit } from '../engine/habit.ts';
import { TEXT } from '../engine/lexicon.ts';

/** What can tell two positions of a level apart. Play creates no new word but nouns, so the first scene settles it. */
export interface Relevance {
  /** Whether there is still a word that wins. */
  readonly canBeWon: boolean;
  readonly age: boolean;
  /** By kind. */
  readonly facing: readonly boolean[];
}

export function relevanceOf({ lexicon, byNoun, memory }: Board): Relevance {
  const { vocabulary, controller } = lexicon.version;
  // A tile that has been turned into something else may yet turn back.
  const kinds = [...byNoun[TEXT].map((tile) => tile.kind), ...memory.origins.values()];
  const words = new Set([...kinds.map((kind) => lexicon.names[kind]), ...lexicon.spellable]);
  const isGrammar = (word: string): boolean =>
    ['AND', 'NOT'].includes(word) || ['noun', 'letter'].includes(vocabulary.classOf(word));
  const habits = [...words].map((word): Habit => (isGrammar(word) ? BY_PLACE : (controller.habits[word] ?? {})));
  const readsFacing = habits.some(({ isFaceless }) => !isFaceless);
  const canNameAnything = ['TEXT', 'ALL', 'NOT'].some((word) => words.has(word));
  // A unit that no sentence can name never moves by itself, carries another, or hands its facing on.
  const canBeNamed = (kind: number): boolean =>
    lexicon.nounOf(kind) === TEXT
      ? words.has('TEXT') || (words.has('NOT') && words.has('ALL'))
      : canNameAnything || words.has(lexicon.names[lexicon.tileOf(kind)]);
  return {
    canBeWon: habits.some(({ wins }) => wins),
    age: habits.some(({ isAgeless }) => !isAgeless) || words.has('ALL'),
    facing: lexicon.names.map((_, kind) => readsFacing && canBeNamed(kind)),
  };
}
