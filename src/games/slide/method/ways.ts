import type { Direction } from '../../../core/direction.ts';
import { stateAfter } from '../../../core/game.ts';
import { type Board, GAP } from '../board.ts';
import { slide } from '../rules.ts';
import { atHome, Distances, holds, MAX_PAIR_CELLS, type Task } from './distances.ts';
import { placeOf } from './goals.ts';
import { firstStepOf, isFinished, type Line, type Step, taskOf } from './steps.ts';

/** How many rows and columns from a pair's corner its search looks, where the board is too large to search whole. */
const REACH = 5;

/**
 * As people do it: one tile is parked in the corner and the other brought up to it. From there, or if they are near
 * already, the rest is a shortest way among the cells within reach.
 */
function pairFromAfar(start: Board, whole: Task, { cells: [near, far], inward }: Line): Direction[] {
  const moves: Direction[] = [];
  let board = start;
  function play(way: readonly Direction[]): void {
    moves.push(...way);
    board = stateAfter(slide, board, way);
  }
  const corner = placeOf(start, far);
  const offsetOf = (cell: number) => ({ x: placeOf(start, cell).x - corner.x, y: placeOf(start, cell).y - corner.y });
  const isInReach = (cell: number): boolean => Object.values(offsetOf(cell)).every((by) => Math.abs(by) <= REACH);

  if (![near + 1, far + 1].every((tile) => isInReach(board.tiles.indexOf(tile)))) {
    const parked = { tile: near + 1, cell: far };
    const joined = { tile: far + 1, cell: far + inward };
    play(new Distances(board, { wanted: [parked], fixed: whole.fixed }).way(board));
    play(new Distances(board, { wanted: [joined], fixed: [...whole.fixed, parked] }).way(board));
  }
  // Tiles that needed no move have not drawn the gap to them.
  while (!isInReach(board.tiles.indexOf(GAP))) {
    const { x, y } = offsetOf(board.tiles.indexOf(GAP));
    play([Math.abs(x) > REACH ? (x > 0 ? 'R' : 'L') : y > 0 ? 'D' : 'U']);
  }
  const beyond = board.tiles.flatMap((tile, cell) => (isInReach(cell) ? [] : { tile, cell }));
  return [...moves, ...new Distances(board, { ...whole, fixed: [...whole.fixed, ...beyond] }).way(board)];
}

/** A short way to take a step, without moving the tiles of the cells `done`. */
export function wayThrough(board: Board, step: Step, done: readonly number[]): Direction[] {
  if (isFinished(board, step)) return [];
  const task = taskOf(step, done);
  const isLarge = step.cells.length > 1 && board.tiles.length - done.length > MAX_PAIR_CELLS;
  return isLarge && step.line ? pairFromAfar(board, task, step.line) : new Distances(board, task).way(board);
}

/** How many moves the method takes for a line, or for the last step. Nothing unless the cells `done` stand finished. */
export function lengthByMethod(start: Board, { cells, line }: Step, done: readonly number[]): number | undefined {
  if (!holds(start, done.map(atHome))) return undefined;
  let [board, length] = [start, 0];
  for (let placed = 0; placed < cells.length; ) {
    const step = line ? firstStepOf({ ...line, cells: cells.slice(placed) }) : { cells };
    const way = wayThrough(board, step, [...done, ...cells.slice(0, placed)]);
    board = stateAfter(slide, board, way);
    length += way.length;
    placed += step.cells.length;
  }
  return length;
}
