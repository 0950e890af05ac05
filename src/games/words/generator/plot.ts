import { DIRECTIONS, OFFSETS } from '../../../core/direction.ts';
import type { Random } from '../../../core/random.ts';

export type Zone = 'home' | 'barrier' | 'yard';
export interface Size {
  readonly width: number;
  readonly height: number;
}
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The room at home. More would give the loose words too many places for the solver to prove a par. */
const MAX_HOME = { long: 7, short: 5 };

export const step = ({ x, y }: Point, by: Point, times = 1): Point => ({ x: x + by.x * times, y: y + by.y * times });
export const STEPS: readonly Point[] = DIRECTIONS.map((direction) => OFFSETS[direction]);

/** Zones for a home on the left: a line from top to bottom that may jog once, or a pen in the corner. */
function drawZones(random: Random, { width, height }: Size): (point: Point) => Zone {
  const line = Math.min(width - 4, 4 + random.below(MAX_HOME.short - 2));
  if (height > MAX_HOME.long + 1 || (height > MAX_HOME.long && random.below(2) === 0)) {
    const [right, bottom] = [Math.min(width - 3, line + 1), MAX_HOME.short + random.below(2)];
    return ({ x, y }) => (x > right || y > bottom ? 'yard' : x === right || y === bottom ? 'barrier' : 'home');
  }
  const jog = random.below(2) === 0 ? height : 2 + random.below(height - 4);
  return ({ x, y }) => {
    const [first, last] = [y > jog ? line + 1 : line, y >= jog ? line + 1 : line];
    return x < first ? 'home' : x > last ? 'yard' : 'barrier';
  };
}

/** A level under construction. */
export class Plot {
  readonly size: Size;
  readonly points: readonly Point[];
  readonly #zones: readonly Zone[];
  /** A cell's text. An empty string keeps the cell clear of anything placed later. */
  readonly #contents: (string | undefined)[];
  readonly #fixed = new Set<number>();

  constructor(random: Random, size: Size) {
    const { width, height } = size;
    const isTurned = height > width || (height === width && random.below(2) === 0);
    const [flipsX, flipsY] = [random.below(2) === 0, random.below(2) === 0];
    const zoneAt = drawZones(random, isTurned ? { width: height, height: width } : size);
    this.size = size;
    this.points = Array.from({ length: width * height }, (_, cell) => ({
      x: cell % width,
      y: Math.floor(cell / width),
    }));
    this.#zones = this.points.map((point) => {
      const [x, y] = [flipsX ? width - 1 - point.x : point.x, flipsY ? height - 1 - point.y : point.y];
      return zoneAt(isTurned ? { x: y, y: x } : { x, y });
    });
    this.#contents = this.points.map(() => undefined);
  }

  zoneAt(point: Point): Zone | undefined {
    return this.#zones[this.#cell(point)];
  }

  at(point: Point): string | undefined {
    return this.#contents[this.#cell(point)];
  }

  isFree(point: Point, zone: Zone): boolean {
    return this.zoneAt(point) === zone && this.at(point) === undefined;
  }

  free(zone: Zone): Point[] {
    return this.points.filter((point) => this.isFree(point, zone));
  }

  /** Whether a point is off the board, or holds a word that can never move. */
  isFirm(point: Point): boolean {
    return this.#cell(point) < 0 || this.#fixed.has(this.#cell(point));
  }

  put(point: Point, content: string): void {
    this.#contents[this.#cell(point)] = content;
  }

  fix(point: Point, word: string): void {
    this.put(point, word);
    this.#fixed.add(this.#cell(point));
  }

  toText(): string {
    const { width, height } = this.size;
    const row = (y: number): string[] => this.#contents.slice(y * width, (y + 1) * width).map((cell) => cell || '.');
    return Array.from({ length: height }, (_, y) => row(y).join(' ')).join('/');
  }

  #cell({ x, y }: Point): number {
    const { width, height } = this.size;
    return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1;
  }
}
