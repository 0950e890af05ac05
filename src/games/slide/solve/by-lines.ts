// For boards too large for tables: a beam search brings the outer line home, by the moves that do the other tiles
// most good on the way. What is left is a smaller puzzle, which is solved likewise.
import { type Board, cellDistance, GAP } from '../board.ts';
import { Beam, type Guide } from './beam.ts';
import { construct, constructTopRow } from './construct.ts';
import { CELL_BITS, follow, type Path, priceChange, pricesOf, totalPrice, turnBack, upright } from './grid.ts';
import type { Pace } from './pace.ts';

/** A board this small is finished in one go. */
const LAST_STAGE_CELLS = 16;
/** What a step costs a wanted tile, beside the square of the distance that every tile pays. */
const WANTED_WEIGHT = 3;
/** What a step between the gap and the nearest wanted tile costs. Without it the gap idles among tiles near home. */
const GAP_WEIGHT = 4;
/** A beam that has not bettered its score for this many layers is stuck. */
const PATIENCE = 40;

/** Brings tiles 1 to `wanted` home. Its notes are the price of all the tiles, and then each wanted tile's cell. */
class LineGuide implements Guide {
  readonly score: number;
  readonly notes: readonly number[];
  readonly #wanted: number;
  readonly #prices: Int32Array;
  /** `[cell << CELL_BITS | cell]` */
  readonly #distances: Int32Array;

  constructor(board: Board, wanted: number) {
    const { tiles, width } = board;
    this.#wanted = wanted;
    this.#prices = pricesOf(board, (x, y, tile) => x * x + y * y + (tile <= wanted ? WANTED_WEIGHT * (x + y) : 0));
    this.#distances = new Int32Array(tiles.length << CELL_BITS);
    for (const from of tiles.keys()) {
      for (const to of tiles.keys()) this.#distances[(from << CELL_BITS) | to] = cellDistance(width, from, to);
    }
    const cells = Array.from({ length: wanted }, (_, home) => tiles.indexOf(home + 1));
    this.notes = [totalPrice(this.#prices, board), ...cells];
    const gap = tiles.indexOf(GAP);
    this.score = this.scoreAfter(Int32Array.from(this.notes), 0, GAP, gap, gap);
  }

  scoreAfter(words: Int32Array, at: number, tile: number, cell: number, gap: number): number {
    const none = 1 << CELL_BITS;
    let nearest = none;
    for (let wanted = 1; wanted <= this.#wanted; wanted++) {
      const place = wanted === tile ? gap : words[at + wanted];
      if (place !== wanted - 1) nearest = Math.min(nearest, this.#distances[(cell << CELL_BITS) | place]);
    }
    return nearest === none ? 0 : words[at] + priceChange(this.#prices, tile, cell, gap) + GAP_WEIGHT * nearest;
  }

  update(words: Int32Array, at: number, tile: number, cell: number, gap: number): void {
    words[at] += priceChange(this.#prices, tile, cell, gap);
    if (tile <= this.#wanted) words[at + tile] = gap;
  }
}

/** The way to the best position that a beam reaches before it arrives or sticks. */
function approach(board: Board, wanted: number, pace: Pace): Path | undefined {
  const beam = new Beam(board, new LineGuide(board, wanted), pace.widest);
  let best = { score: beam.score, path: beam.path };
  while (beam.score > 0 && beam.depth < best.path.length + PATIENCE) {
    const width = pace.nextWidth(beam.count);
    if (width === 0) return undefined;
    if (!beam.advance(width)) break;
    if (beam.score < best.score) best = { score: beam.score, path: beam.path };
  }
  return best.path;
}

function solveUpright(board: Board, pace: Pace): Path | undefined {
  const { width, height, tiles } = board;
  const isLast = tiles.length <= LAST_STAGE_CELLS;
  const start = approach(board, isLast ? tiles.length - 1 : width, pace);
  if (!start) return undefined;
  // A construction does whatever the beam left undone, which is mostly nothing.
  const path = [...start, ...(isLast ? construct : constructTopRow)(follow(board, start))];
  if (isLast) return path;

  const below = follow(board, path).tiles.slice(width);
  const renumbered = below.map((tile) => (tile === GAP ? GAP : tile - width));
  const rest = solveByLines({ width, height: height - 1, tiles: renumbered }, pace);
  return rest && [...path, ...rest.map((cell) => cell + width)];
}

export function solveByLines(board: Board, pace: Pace): Path | undefined {
  const path = solveUpright(upright(board), pace);
  return path && turnBack(board, path);
}
