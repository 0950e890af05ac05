import { isLetter, type Vocabulary } from './vocabulary.ts';

/** The words of a `spell:` header, in capitals and in order, or undefined if there is none. */
export const wordsListedIn = (header?: string): string[] | undefined =>
  header ? [...new Set(header.toUpperCase().match(/[^\s,]+/g))].sort() : undefined;

/** Whether `word` can be cut into these pieces, were there enough of each. */
function canForm(word: string, pieces: readonly string[]): boolean {
  const ends = new Set([0]);
  for (const end of ends) for (const piece of pieces) if (word.startsWith(piece, end)) ends.add(end + piece.length);
  return ends.has(word.length);
}

/** Those of `candidates` that the letters among `tiles` could spell. */
export function spellableWith(
  tiles: readonly string[],
  candidates: readonly string[],
  vocabulary: Vocabulary,
): string[] {
  const letters = tiles.filter(isLetter).map((tile) => tile.slice(1));
  return candidates.filter((word) => word.length > 1 && !vocabulary.leftOut.includes(word) && canForm(word, letters));
}
