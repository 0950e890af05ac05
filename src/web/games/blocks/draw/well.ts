import type { Tiles } from './tiles.ts';

/** Where a field lies on its canvas, in whole device pixels, and what its cells look like. */
export interface Well {
  readonly columns: number;
  readonly rows: number;
  readonly left: number;
  readonly floor: number;
  readonly cell: number;
  readonly unit: number;
  readonly tiles: Tiles;
}

export const leftOf = (well: Well, x: number): number => well.left + x * well.cell;
export const topOf = (well: Well, y: number): number => well.floor - (y + 1) * well.cell;
