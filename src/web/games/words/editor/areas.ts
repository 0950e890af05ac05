import { clamp } from '../../../ui/clamp.ts';
import type { Size } from '../draw/camera.ts';
import type { Point } from '../traits.ts';

/** A rectangle of cells, by its top left corner. */
export interface Area extends Point, Size {}

/** The cells of the board from one corner to the other. A corner off the board counts as the nearest cell. */
export function areaBetween(board: Size, one: Point, other: Point): Area {
  const [left, right] = [one.x, other.x].map((x) => clamp(x, 0, board.width - 1)).sort((a, b) => a - b);
  const [top, bottom] = [one.y, other.y].map((y) => clamp(y, 0, board.height - 1)).sort((a, b) => a - b);
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** An area of `size` at `corner`, moved back until all of it is on the board. */
export const areaAt = (board: Size, { width, height }: Size, corner: Point): Area => ({
  x: clamp(corner.x, 0, board.width - width),
  y: clamp(corner.y, 0, board.height - height),
  width,
  height,
});

export const contains = (area: Area, { x, y }: Point): boolean =>
  x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;

/** In reading order. */
export const cellsOf = ({ x, y, width, height }: Area): Point[] =>
  Array.from({ length: width * height }, (_, at) => ({ x: x + (at % width), y: y + Math.floor(at / width) }));

export function rimOf(area: Area): Point[] {
  const inside = { x: area.x + 1, y: area.y + 1, width: area.width - 2, height: area.height - 2 };
  return cellsOf(area).filter((cell) => !contains(inside, cell));
}
