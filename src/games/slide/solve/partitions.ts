import type { Size } from '../board.ts';
import { transposeCell, wayBetween } from './grid.ts';

/** Groups that hold every tile once. No move counts in two groups, so their costs add up to a lower bound. */
export type Partition = readonly (readonly number[])[];

/** Compact groups, since tiles that end side by side get in each other's way the most. */
const CHOSEN: Readonly<Record<string, Partition>> = {
  '4x4': [
    [1, 5, 6, 9, 10, 13],
    [7, 8, 11, 12, 14, 15],
    [2, 3, 4],
  ],
  '5x5': [
    [1, 2, 3, 6, 7],
    [4, 5, 8, 9, 10],
    [11, 12, 16, 17, 21],
    [13, 14, 15, 19, 20],
    [18, 22, 23, 24],
  ],
};

function chunks(tiles: readonly number[], length: number): Partition {
  return Array.from({ length: Math.ceil(tiles.length / length) }, (_, index) =>
    tiles.slice(index * length, (index + 1) * length).sort((a, b) => a - b),
  );
}

/** The groups once the gap has slid from the last cell to `gapHome`, which keeps them about as compact. */
function around(size: Size, gapHome: number, partition: Partition): Partition {
  const way = [gapHome, ...wayBetween(size, gapHome, size.width * size.height - 1)];
  const moved = (tile: number): number => (way.includes(tile - 1) ? way[way.indexOf(tile - 1) + 1] + 1 : tile);
  return partition.map((tiles) => tiles.map(moved).sort((a, b) => a - b));
}

/** A partition for each view, numbered as that view sees the board. Only a 5x5 has more than two. */
export function partitionsOf(size: Size, gapHome: number): readonly Partition[] {
  const { width, height } = size;
  const length = width * height <= 16 ? 6 : 5;
  const byRows = Array.from({ length: width * height - 1 }, (_, cell) => cell + 1);
  const rows = chunks(byRows, length);
  if (width !== height) return [rows, chunks(byRows.toReversed(), length)].map((one) => around(size, gapHome, one));
  const partitions = [CHOSEN[`${width}x${height}`] ?? rows, ...(width === 5 ? [rows] : [])];
  return partitions.flatMap((one) => [around(size, gapHome, one), around(size, transposeCell(size, gapHome), one)]);
}
