import type { Direction } from '../../core/direction.ts';
import type { PuzzleRules, Step } from '../../core/game.ts';
import { excerpt, type Problem } from '../../core/problem.ts';
import { type Board, cellDistance, GAP, isSolved, sourceCell } from './board.ts';
import { parseGoal } from './goal.ts';
import { formatBoard, formatMoves, parseBoard, parseGesture, parseMoves } from './notation.ts';
import { problems } from './problems.ts';

export type SlideEvent =
  /** `tiles` are the numbers of those that moved, the one nearest the gap first. */
  | { readonly type: 'moved'; readonly tiles: readonly number[]; readonly direction: Direction }
  | { readonly type: 'won' };

function apply(board: Board, move: string, isWon = isSolved): Step<Board, SlideEvent> {
  const { direction, count } = parseGesture(move);
  const tiles = [...board.tiles];
  const moved: number[] = [];
  let gap = tiles.indexOf(GAP);
  while (moved.length < count) {
    const source = sourceCell(board, gap, direction);
    if (source < 0) throw problems.noTile();
    moved.push(tiles[source]);
    tiles[gap] = tiles[source];
    tiles[source] = GAP;
    gap = source;
  }
  const state = { width: board.width, height: board.height, tiles };
  const events: SlideEvent[] = [{ type: 'moved', tiles: moved, direction }];
  if (isWon(state)) events.push({ type: 'won' });
  return { state, events };
}

/** `stm` counts tiles. `mtm` counts runs in one direction, however many gestures they took. */
function cost(move: string, previous: string | undefined, metric: string): number {
  if (metric === 'mtm') return previous?.[0] === move[0] ? 0 : 1;
  return parseGesture(move).count;
}

const OPPOSITES: Readonly<Record<Direction, Direction>> = { U: 'D', D: 'U', L: 'R', R: 'L' };

/** Most papers name the way that the gap travels. */
function otherReading(written: readonly string[]): { moves: string[]; note: Problem } {
  const moves = written.map((move) => OPPOSITES[parseGesture(move).direction] + move.slice(1));
  return { moves, note: problems.gapMoves({ moves: excerpt(formatMoves(moves), 200) }) };
}

/** The goal is read with the puzzle, so a fault in either is met in the same place. */
function towards(written: string): PuzzleRules<Board, SlideEvent> {
  let goal: Board | undefined;
  const isWon = (board: Board): boolean => {
    goal ??= parseGoal(written, board);
    return goal.tiles.every((tile, cell) => tile === board.tiles[cell]);
  };
  return {
    ...slide,
    start({ puzzle }) {
      const board = parseBoard(puzzle);
      goal = parseGoal(written, board);
      return board;
    },
    apply: (board, move) => apply(board, move, isWon),
    outcome: (board) => (isWon(board) ? 'won' : 'playing'),
    apparentDistance: undefined,
  };
}

/** The sum of how far each tile is from home. */
export const tileDistances = ({ width, tiles }: Board): number =>
  tiles.reduce((sum, tile, cell) => sum + (tile === GAP ? 0 : cellDistance(width, cell, tile - 1)), 0);

/** An unsolvable board is a valid start: it can be played with, and the solver says what is wrong with it. */
export const slide: PuzzleRules<Board, SlideEvent> = {
  kind: 'puzzle',
  id: 'slide',
  version: 1,
  metrics: ['stm', 'mtm'],
  stopsAtWin: false,
  start: ({ puzzle }) => parseBoard(puzzle),
  apply: (board, move) => apply(board, move),
  outcome: (board) => (isSolved(board) ? 'won' : 'playing'),
  position: formatBoard,
  identity: formatBoard,
  parseMoves,
  formatMoves,
  cost,
  join: (moves, metric) => (metric === 'mtm' ? (formatMoves(moves).match(/\D\d*/g) ?? []) : [...moves]),
  towards,
  otherReading,
  stateKey: formatBoard,
  apparentDistance: tileDistances,
};
