import { parseRun, type Syntax } from '../grammar.ts';
import { MAX_READINGS } from '../limits.ts';
import { problems } from '../problems.ts';
import type { Board, Piece } from './board.ts';
import { FACINGS, TEXT } from './lexicon.ts';

/** A run of words is its first cell times four, plus the direction in which it reads. */
export type Run = number;

const READING_DIRECTIONS = [FACINGS.indexOf('R'), FACINGS.indexOf('D')];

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

/** Every choice of one tile from each cell. */
function readingsOf(board: Board, run: Run): Piece[][] {
  let readings: Piece[][] = [[]];
  for (let cell = run >> 2; board.hasWord(cell); cell = board.neighbour(cell, run & 3)) {
    const tiles = board.stacks[cell].filter((piece) => piece.noun === TEXT);
    if (readings.length * tiles.length > MAX_READINGS) throw problems.tooComplex();
    readings = readings.flatMap((reading) => tiles.map((tile) => [...reading, tile]));
  }
  return readings;
}

export interface Spelt {
  readonly syntax: Syntax;
  /** The whole reading, into which the syntax points. */
  readonly tiles: readonly Piece[];
}

/** The sentences of a run. One that is made of the very same tiles counts once. */
export function readRun(board: Board, run: Run): Spelt[] {
  const found = new Map<string, Spelt>();
  for (const tiles of readingsOf(board, run)) {
    for (const syntax of parseRun(
      tiles.map((tile) => board.lexicon.names[tile.kind]),
      board.lexicon.vocabulary,
    )) {
      const ranks = tiles.slice(syntax.start, syntax.end).map((tile) => tile.rank);
      found.set(ranks.join(), { syntax, tiles });
    }
  }
  return [...found.values()];
}
