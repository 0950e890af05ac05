import type { Size } from '../../../../games/slide/board.ts';
import { clamp } from '../../../ui/clamp.ts';
import type { Region } from '../image.ts';

/** A square of a photo: its centre, in the photo's pixels, and how many times it fits across the shorter side. */
export interface Crop {
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
}

export const widestCrop = ({ width, height }: Size): Crop => ({ x: width / 2, y: height / 2, zoom: 1 });

/** Pushed back inside the photo, where the crop reaches over an edge. */
export function regionOf(photo: Size, { x, y, zoom }: Crop): Region {
  const side = Math.min(photo.width, photo.height) / zoom;
  const start = (centre: number, length: number): number => clamp(centre - side / 2, 0, length - side);
  return { left: start(x, photo.width), top: start(y, photo.height), width: side, height: side };
}

/** Moves the photo behind the crop, by fractions of the crop's side. */
export function panned(photo: Size, crop: Crop, across: number, down: number): Crop {
  const { left, top, width: side } = regionOf(photo, crop);
  return { ...crop, x: left + side * (0.5 - across), y: top + side * (0.5 - down) };
}
