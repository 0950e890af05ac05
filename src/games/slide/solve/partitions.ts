import type { Size } from '../board.ts';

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

/** A square board needs one partition, which also serves its reflection. Any other needs two. */
export function partitionsOf({ width, height }: Size): readonly Partition[] {
  const chosen = CHOSEN[`${width}x${height}`];
  if (chosen) return [chosen];
  const length = width * height <= 16 ? 6 : 5;
  const byRows = Array.from({ length: width * height - 1 }, (_, cell) => cell + 1);
  if (width === height) return [chunks(byRows, length)];
  return [chunks(byRows, length), chunks(byRows.toReversed(), length)];
}
