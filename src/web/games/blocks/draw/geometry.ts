import type { BlocksOptions } from '../../../../games/blocks/options.ts';

/** Lengths are in units: one unit is a cell of a 10 by 20 field. The style sheet lays out its labels in the same. */
export const SIDE = 3;
export const GUTTER = 0.5;
export const HEADROOM = 2.2;
const MARGIN = 0.3;
/** Enough for the rim of even a thumbnail. */
const BARE_MARGIN = 0.6;
const TALLEST_WELL = 20;
const WIDEST_WELL = 24;

export interface Geometry {
  readonly width: number;
  readonly height: number;
  /** The side of one of this field's cells. */
  readonly cell: number;
  readonly wellLeft: number;
  readonly wellTop: number;
}

/** A bare board is the well alone, without hold, previews or the rows above it. */
export function geometryOf({ width, height }: Pick<BlocksOptions, 'width' | 'height'>, isBare = false): Geometry {
  const cell = Math.min(TALLEST_WELL / height, WIDEST_WELL / width);
  const wellLeft = isBare ? BARE_MARGIN : SIDE + GUTTER;
  const wellTop = isBare ? BARE_MARGIN : HEADROOM;
  const below = isBare ? height * cell + BARE_MARGIN : TALLEST_WELL + MARGIN;
  return { width: width * cell + 2 * wellLeft, height: wellTop + below, cell, wellLeft, wellTop };
}

/** The device pixels in a unit: the most that fit the box and leave a cell a whole number of them, so tiles are sharp. */
export function fittingUnit({ width, height, cell }: Geometry, boxWidth: number, boxHeight: number): number {
  const exact = Math.min(boxWidth / width, boxHeight / height);
  return Math.max(Math.floor(exact * cell), 1) / cell;
}
