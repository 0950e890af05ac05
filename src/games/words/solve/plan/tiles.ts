import { type Board, NOWHERE, type Piece } from '../../engine/board.ts';
import { TEXT } from '../../engine/lexicon.ts';
import type { Relevance } from '../relevance.ts';
import { LOOSE, WALL } from './chart.ts';

/** What the planner knows of a level's words, whatever the position. */
export class Glossary {
  /** By noun: whether a sentence can name it. Any other is scenery. */
  readonly isNamed: readonly boolean[];
  /** By kind: whether it is a tile that only a longer line can use. */
  readonly isJoint: readonly boolean[];
  /** By kind: whether the way it faces can matter. */
  readonly hasFacing: readonly boolean[];

  constructor({ lexicon }: Board, relevance: Relevance) {
    const { names, version } = lexicon;
    this.isNamed = Array.from(
      { length: lexicon.nounCount },
      (_, noun) => noun !== TEXT && lexicon.canSay(names[lexicon.tileOf(noun)]),
    );
    this.isJoint = names.map((name) => ['operator', 'letter'].includes(version.vocabulary.classOf(name)));
    this.hasFacing = relevance.facing;
  }
}

/** The tiles that stand in an unbroken line with a cell, on both sides, as if `load` had gone from where it is. */
export function lineThrough(board: Board, cell: number, direction: number, load: Piece): Piece[] {
  const line: Piece[] = [];
  for (let way = direction, side = 0; side < 2; way ^= 2, side++) {
    let next = board.neighbour(cell, way);
    for (; board.hasWord(next) && next !== load.cell; next = board.neighbour(next, way)) {
      for (const piece of board.stacks[next]) if (piece.noun === TEXT) line.push(piece);
    }
  }
  return line;
}

/** The first loose unit straight ahead of a cell, if it lies past ground that the walker cannot cross. */
export function targetOf(board: Board, ground: Uint8Array, from: number, direction: number): number {
  let hasCrossed = false;
  for (let cell = board.neighbour(from, direction); cell !== NOWHERE; cell = board.neighbour(cell, direction)) {
    if (ground[cell] & WALL) break;
    if (ground[cell] & LOOSE) return hasCrossed ? cell : NOWHERE;
    hasCrossed ||= ground[cell] !== 0;
  }
  return NOWHERE;
}
