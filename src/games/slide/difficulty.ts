import { type Measurable, type Scale, setbacksIn, type Traits } from '../../core/difficulty.ts';
import { DIRECTIONS } from '../../core/direction.ts';
import { type Board, GAP, sourceCell } from './board.ts';
import { parseBoard, parseMoves } from './notation.ts';
import { slide, tileDistances } from './rules.ts';

const choicesAt = (board: Board): number =>
  DIRECTIONS.filter((direction) => sourceCell(board, board.tiles.indexOf(GAP), direction) >= 0).length;

/**
 * A large board's short lines cannot be counted, but they are a handful among billions. So narrowness is how many lines
 * branch off the solver's, at an average move.
 */
function measure({ puzzle, solution = '' }: Measurable): Traits {
  const moves = parseMoves(solution);
  const boards = [parseBoard(puzzle)];
  for (const move of moves) boards.push(slide.apply(boards[boards.length - 1], move).state);
  // Taking the last move back is no choice.
  const bits = moves.map((_, index) => Math.log2(choicesAt(boards[index]) - Math.min(index, 1)));
  return {
    length: moves.length,
    narrowness: bits.reduce((sum, one) => sum + one) / moves.length,
    setbacks: setbacksIn(boards.map(tileDistances)),
  };
}

export const scale: Scale = { weights: [20.4, 11.2, 10, -32.3], stars: [40, 65, 88, 112], measure };
