import { parseRun, type Syntax } from '../grammar.ts';
import { MAX_READINGS } from '../limits.ts';
import { problems } from '../problems.ts';
import { isLetter } from '../vocabulary.ts';
import type { Board, Piece } from './board.ts';
import { FACINGS, TEXT } from './lexicon.ts';

/** A run of words is its first cell times four, plus the direction in which it reads. */
export type Run = number;

const READING_DIRECTIONS = [FACINGS.indexOf('R'), FACINGS.indexOf('D')];

export const isReadable = (piece: Piece): boolean => piece.noun === TEXT || piece.readsAsWord;

/** The unbroken runs that could hold a sentence: those with a verb between two words. */
export function findRuns(board: Board): Run[] {
  const runs: Run[] = [];
  for (const { cell } of board.verbs) {
    for (const direction of READING_DIRECTIONS) {
      if (!board.hasWord(board.neighbour(cell, direction))) continue;
      let first = cell;
      while (board.hasWord(board.neighbour(first, direction ^ 2))) first = board.neighbour(first, direction ^ 2);
      if (first !== cell && !runs.includes(first * 4 + direction)) runs.push(first * 4 + direction);
    }
  }
  return runs;
}

/** A word in a run: a tile, an object that reads as its noun, or a stretch of letters. */
export interface Token {
  readonly word: string;
  /** One for each cell that it covers. */
  readonly pieces: readonly Piece[];
}

/** The words that begin in the first of `cells`. */
function tokensAt({ lexicon }: Board, cells: readonly (readonly Piece[])[]): Token[] {
  const nameOf = ({ kind, noun }: Piece): string => lexicon.names[noun === TEXT ? kind : lexicon.tileOf(noun)];
  const tokens: Token[] = cells[0]
    .map((piece) => ({ word: nameOf(piece), pieces: [piece] }))
    .filter(({ word }) => !isLetter(word));
  let stretches: Token[] = [{ word: '', pieces: [] }];
  for (let at = 0; at < cells.length && stretches.length > 0; at++) {
    const letters = cells[at].filter((piece) => isLetter(nameOf(piece)));
    stretches = stretches
      .flatMap(({ word, pieces }) =>
        letters.map((tile) => ({ word: word + nameOf(tile).slice(1), pieces: [...pieces, tile] })),
      )
      .filter(({ word }) => lexicon.beginnings.has(word));
    if (stretches.length > MAX_READINGS) throw problems.tooComplex();
    tokens.push(...stretches.filter(({ word }) => lexicon.spellable.has(word)));
  }
  return tokens;
}

/** Every longest chain of words in which each begins just after the one before. */
function readingsOf(board: Board, run: Run): Token[][] {
  const cells: Piece[][] = [];
  for (let cell = run >> 2; board.hasWord(cell); cell = board.neighbour(cell, run & 3)) {
    cells.push(board.stacks[cell].filter(isReadable));
  }
  const endingAt = Array.from({ length: cells.length + 1 }, (): Token[][] => []);
  return endingAt.flatMap((readings, at) => {
    const tokens = at < cells.length ? tokensAt(board, cells.slice(at)) : [];
    for (const reading of readings.length > 0 ? readings : [[]]) {
      for (const token of tokens) {
        if (endingAt[at + token.pieces.length].push([...reading, token]) > MAX_READINGS) throw problems.tooComplex();
      }
    }
    return tokens.length > 0 ? [] : readings;
  });
}

export interface Spelt {
  readonly syntax: Syntax;
  /** The whole reading, into which the syntax points. */
  readonly tokens: readonly Token[];
}

/** The sentences of a run. One that is made of the very same tiles counts once. */
export function readRun(board: Board, run: Run): Spelt[] {
  const found = new Map<string, Spelt>();
  for (const tokens of readingsOf(board, run)) {
    const words = tokens.map(({ word }) => word);
    for (const syntax of parseRun(words, board.lexicon.version.vocabulary)) {
      const ranks = tokens.slice(syntax.start, syntax.end).map(({ pieces }) => pieces.map(({ rank }) => rank));
      found.set(ranks.join(' '), { syntax, tokens });
    }
  }
  return [...found.values()];
}
