import type { Size } from '../../../games/slide/board.ts';

/** The picture is judged at this many pixels a tile, across and down. */
export const TILE_PIXELS = 12;
/** Tiles are compared by their mean colours in patches of this side: about what a glance takes in. */
const PATCH_PIXELS = 4;
const PATCHES = TILE_PIXELS / PATCH_PIXELS;
const CHANNELS = 3;

/** Root mean square differences of colour, out of 255. Tiles that show nothing are confused more easily. */
const ALIKE = 13;
const ALIKE_IF_BLANK = 32;
/** A tile is blank when its pixels stay this close to their patches, as in a sky or a blurred background. */
const BLANK = 9;

interface Glance {
  readonly colours: readonly number[];
  readonly isBlank: boolean;
}

const range = (length: number): number[] => [...Array(length).keys()];
const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const rootMeanSquare = (values: readonly number[]): number => Math.sqrt(mean(values.map((value) => value ** 2)));

function glanceAt(colourAt: (x: number, y: number, channel: number) => number): Glance {
  const patches = range(PATCHES ** 2).flatMap((patch) => {
    const [left, top] = [(patch % PATCHES) * PATCH_PIXELS, Math.floor(patch / PATCHES) * PATCH_PIXELS];
    return range(CHANNELS).map((channel) =>
      range(PATCH_PIXELS).flatMap((y) => range(PATCH_PIXELS).map((x) => colourAt(left + x, top + y, channel))),
    );
  });
  const colours = patches.map(mean);
  const detail = rootMeanSquare(patches.flatMap((values, at) => values.map((value) => value - colours[at])));
  return { colours, isBlank: detail < BLANK };
}

function areAlike(one: Glance, other: Glance): boolean {
  const difference = rootMeanSquare(one.colours.map((colour, at) => colour - other.colours[at]));
  return difference < (one.isBlank && other.isBlank ? ALIKE_IF_BLANK : ALIKE);
}

/** The numbers of the tiles that look like another. `pixels` is the picture as RGBA, at `TILE_PIXELS` a tile. */
export function lookAlikes({ width, height }: Size, pixels: ArrayLike<number>): Set<number> {
  const glances = range(width * height - 1).map((cell) => {
    const [left, top] = [(cell % width) * TILE_PIXELS, Math.floor(cell / width) * TILE_PIXELS];
    return glanceAt((x, y, channel) => pixels[4 * ((top + y) * width * TILE_PIXELS + left + x) + channel]);
  });
  const hasTwin = (one: Glance): boolean => glances.some((other) => other !== one && areAlike(one, other));
  return new Set(glances.flatMap((glance, cell) => (hasTwin(glance) ? [cell + 1] : [])));
}
