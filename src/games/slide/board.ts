import { type Direction, OFFSETS } from '../../core/direction.ts';
import type { Problem } from '../../core/problem.ts';
import { problems } from './problems.ts';

export const MIN_SIDE = 2;
export const MAX_SIDE = 20;
export const GAP = 0;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Board extends Size {
  /** In reading order. Tile `t` belongs in cell `t - 1`, and the gap in the last. */
  readonly tiles: readonly number[];
}

export function checkSize({ width, height }: Size): void {
  const fits = (side: number): boolean => Number.isInteger(side) && side >= MIN_SIDE && side <= MAX_SIDE;
  if (!fits(width) || !fits(height)) throw problems.badSize({ width, height, min: MIN_SIDE, max: MAX_SIDE });
}

/** Throws a `Problem` unless the rows make a rectangle that holds each tile once. */
export function boardFromRows(rows: readonly (readonly number[])[]): Board {
  const width = rows[0]?.length ?? 0;
  const ragged = rows.findIndex((row) => row.length !== width);
  if (ragged >= 0) throw problems.raggedRow({ row: ragged + 1, found: rows[ragged].length, expected: width });
  checkSize({ width, height: rows.length });

  const tiles = rows.flat();
  const stray = tiles.find((tile) => !Number.isInteger(tile) || tile < 0 || tile >= tiles.length);
  if (stray !== undefined) throw problems.strayTile({ tile: stray, max: tiles.length - 1 });
  const repeated = tiles.find((tile, cell) => tiles.indexOf(tile) !== cell);
  if (repeated !== undefined) {
    throw problems.repeatedTile({ tile: repeated, missing: tiles.findIndex((_, tile) => !tiles.includes(tile)) });
  }
  return { width, height: rows.length, tiles };
}

export function solvedBoard({ width, height }: Size): Board {
  const cells = width * height;
  return { width, height, tiles: Array.from({ length: cells }, (_, cell) => (cell + 1) % cells) };
}

export const isSolved = ({ tiles }: Board): boolean => tiles.every((tile, cell) => tile === (cell + 1) % tiles.length);

export function cellDistance(width: number, from: number, to: number): number {
  return Math.abs((from % width) - (to % width)) + Math.abs(Math.floor(from / width) - Math.floor(to / width));
}

/** The cell of the tile that would travel `direction` into a gap at `gap`, or -1 at the edge. */
export function sourceCell({ width, height }: Size, gap: number, direction: Direction): number {
  const x = (gap % width) - OFFSETS[direction].x;
  const y = Math.floor(gap / width) - OFFSETS[direction].y;
  return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1;
}

/**
 * A sideways move keeps the tiles' reading order. A vertical one jumps a tile over `width - 1` others, so the parity
 * of the inversions plus `width - 1` for each row between the gap and the bottom never changes. It is even when solved.
 */
export function isSolvable({ width, height, tiles }: Board): boolean {
  let inversions = 0;
  for (let cell = 1; cell < tiles.length; cell++) {
    if (tiles[cell] === GAP) continue;
    for (let earlier = 0; earlier < cell; earlier++) if (tiles[earlier] > tiles[cell]) inversions++;
  }
  const rowsBelowGap = height - 1 - Math.floor(tiles.indexOf(GAP) / width);
  return (inversions + (width - 1) * rowsBelowGap) % 2 === 0;
}

export function swapTiles(board: Board, first: number, second: number): Board {
  const { tiles } = board;
  return { ...board, tiles: tiles.with(tiles.indexOf(first), second).with(tiles.indexOf(second), first) };
}

/** Swapping any two tiles mends an unsolvable board. This is the pair that ends up nearest home: the likely slip. */
export function mendingSwap({ width, tiles }: Board): readonly [number, number] {
  const distanceHome = (tile: number, cell: number): number => cellDistance(width, cell, tile - 1);
  let best: readonly [number, number] = [1, 2];
  let bestGain = Number.NEGATIVE_INFINITY;
  tiles.forEach((low, lowCell) => {
    tiles.forEach((high, highCell) => {
      if (low === GAP || high <= low) return;
      const before = distanceHome(low, lowCell) + distanceHome(high, highCell);
      const gain = before - distanceHome(low, highCell) - distanceHome(high, lowCell);
      if (gain > bestGain) [best, bestGain] = [[low, high], gain];
    });
  });
  return best;
}

/** Why no moves can solve the board, if none can. */
export function whyUnsolvable(board: Board): Problem | undefined {
  if (isSolvable(board)) return undefined;
  const [first, second] = mendingSwap(board);
  return problems.unsolvable({ first, second, last: board.tiles.length - 1 });
}
