import { clamp } from '../../../ui/clamp.ts';
import type { Point } from '../traits.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Below this many CSS pixels a cell, words cannot be read. */
const LEGIBLE_CELL = 24;
/** Not much more, so that a phone shows about twelve cells each way. */
const CLOSE_CELL = 28;

/** The part of a board that is on show. */
export interface View extends Size {
  /** In device pixels, like the width and height. It is whole, so that joined walls show no seams. */
  readonly cell: number;
  /** The top left corner, in cells. */
  readonly origin: Point;
}

const fittingCell = (board: Size, room: Size): number => Math.min(room.width / board.width, room.height / board.height);

export const isTooLarge = (board: Size, room: Size): boolean =>
  room.width > 0 && fittingCell(board, room) < LEGIBLE_CELL;

export const isInside = ({ width, height }: Size, { x, y }: Point): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

/** The whole board, unless that is too small to read and there is a `focus` to close in on. */
export function viewOf(board: Size, room: Size, pixelRatio: number, focus?: Point): View {
  const wanted = focus && isTooLarge(board, room) ? CLOSE_CELL : fittingCell(board, room);
  const cell = Math.max(1, Math.floor(wanted * pixelRatio));
  const width = Math.min(board.width * cell, Math.floor(room.width * pixelRatio));
  const height = Math.min(board.height * cell, Math.floor(room.height * pixelRatio));
  const start = (at: number, shown: number, all: number): number => clamp(at + 0.5 - shown / 2, 0, all - shown);
  const { x = 0, y = 0 } = focus ?? {};
  return {
    cell,
    width,
    height,
    origin: { x: start(x, width / cell, board.width), y: start(y, height / cell, board.height) },
  };
}

/** Of several things that are YOU, the camera stays with the one nearest to where it was. */
export function nearest(points: readonly Point[], from: Point): Point {
  const distance = ({ x, y }: Point): number => Math.abs(x - from.x) + Math.abs(y - from.y);
  return points.reduce((best, point) => (distance(point) < distance(best) ? point : best), points[0] ?? from);
}
