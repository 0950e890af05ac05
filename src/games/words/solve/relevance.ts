import type { Board } from '../engine/board.ts';
import { TEXT } from '../engine/lexicon.ts';

/** Words under which it never matters which of two units is older. */
const AGELESS = new Set(
  'IS HAS AND NOT ON NEAR LONELY YOU WIN STOP PUSH SINK DEFEAT HOT MELT FLOAT UP DOWN LEFT RIGHT'.split(' '),
);
/** Words that never read a unit's facing. */
const FACELESS = new Set([...AGELESS, ...'MAKE PULL SWAP TELE OPEN SHUT WEAK'.split(' ')]);

/** What can tell two positions of a level apart. Play creates no word but nouns, so the first scene settles it. */
export interface Relevance {
  readonly age: boolean;
  /** By kind. */
  readonly facing: readonly boolean[];
}

export function relevanceOf({ lexicon, byNoun }: Board): Relevance {
  const words = new Set(byNoun[TEXT].map((tile) => lexicon.names[tile.kind]));
  const others = [...words].filter((word) => lexicon.vocabulary.classOf(word) !== 'noun');
  const readsFacing = others.some((word) => !FACELESS.has(word));
  const canNameAnything = ['TEXT', 'ALL', 'NOT'].some((word) => words.has(word));
  // A unit that no sentence can name never moves by itself, carries another, or hands its facing on.
  const canBeNamed = (kind: number): boolean =>
    lexicon.nounOf(kind) === TEXT
      ? words.has('TEXT') || (words.has('NOT') && words.has('ALL'))
      : canNameAnything || words.has(lexicon.names[lexicon.tileOf(kind)]);
  return {
    age: others.some((word) => !AGELESS.has(word)) || words.has('ALL'),
    facing: lexicon.names.map((_, kind) => readsFacing && canBeNamed(kind)),
  };
}
