// For boards too large for tables: a beam search brings the outer line home, by the moves that do the other tiles
// most good on the way. What is left is a smaller puzzle, which is solved likewise.
import { type Board, cellDistance, GAP } from '../board.ts';
import { Beam, type Guide } from './beam.ts';
import { construct, constructTopRow } from './construct.ts';
import {
  byWayOfCorner,
  CELL_BITS,
  follow,
  type Metric,
  type Path,
  priceChange,
  pricesOf,
  totalPrice,
  turnBack,
  upright,
} from './grid.ts';
import type { Pace } from './pace.ts';

/** A board this small is finished in one go. */
const LAST_STAGE_CELLS = 16;

interface Weights {
  /** What a step costs a wanted tile, beside the square of the distance that every tile pays. */
  readonly step: number;
  /** What a step between the gap and the nearest wanted tile costs. Without it the gap idles among tiles near home. */
  readonly gap: number;
}

/** A beam that sticks, as narrow ones do on large boards, goes on with the next of these, and minds the others less. */
const WEIGHTS: readonly Weights[] = [
  { step: 3, gap: 4 },
  { step: 9, gap: 8 },
  { step: 27, gap: 16 },
  { step: 81, gap: 32 },
];
/** A beam that has not bettered its score for this many layers is stuck. */
const PATIENCE = 40;

/** Brings tiles 1 to `wanted` home. Its notes are the price of all the tiles, and then each wanted tile's cell. */
class LineGuide implements Guide {
  readonly score: number;
  readonly notes: readonly number[];
  readonly memoLength = 0;
  readonly #wanted: number;
  readonly #gapWeight: number;
  readonly #prices: Int32Array;
  /** `[cell << CELL_BITS | cell]` */
  readonly #distances: Int32Array;

  constructor(board: Board, wanted: number, { step, gap: gapWeight }: Weights) {
    const { tiles, width } = board;
    this.#wanted = wanted;
    this.#gapWeight = gapWeight;
    this.#prices = pricesOf(board, (x, y, tile) => x * x + y * y + (tile <= wanted ? step * (x + y) : 0));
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
    return nearest === none ? 0 : words[at] + priceChange(this.#prices, tile, cell, gap) + this.#gapWeight * nearest;
  }

  update(words: Int32Array, at: number, tile: number, cell: number, gap: number): void {
    words[at] += priceChange(this.#prices, tile, cell, gap);
    if (tile <= this.#wanted) words[at + tile] = gap;
  }
}

/** The way to the best position that a beam reaches before it arrives or sticks. */
function approach(board: Board, guide: Guide, metric: Metric, pace: Pace): Path | undefined {
  const beam = new Beam(board, guide, metric, pace.widest);
  let best = { score: beam.score, mark: beam.best };
  while (beam.score > 0 && beam.depth < best.mark.depth + PATIENCE) {
    const width = pace.nextWidth(beam.count);
    if (width === 0) return undefined;
    if (!beam.advance(width)) break;
    if (beam.score < best.score) best = { score: beam.score, mark: beam.best };
  }
  pace.retreat(beam.depth - best.mark.depth);
  return beam.pathTo(best.mark);
}

function solveUpright(board: Board, metric: Metric, pace: Pace): Path | undefined {
  const { width, height, tiles } = board;
  const isLast = tiles.length <= LAST_STAGE_CELLS;
  const wanted = isLast ? tiles.length - 1 : width;
  let start: Path = [];
  for (const weights of WEIGHTS) {
    const reached = follow(board, start);
    if (reached.tiles.every((tile, cell) => cell >= wanted || tile === cell + 1)) break;
    const further = approach(reached, new LineGuide(reached, wanted, weights), metric, pace);
    if (!further) return undefined;
    start = [...start, ...further];
  }
  // A construction does whatever the beam left undone, which is mostly nothing.
  const path = [...start, ...(isLast ? construct : constructTopRow)(follow(board, start))];
  if (isLast) return path;

  const below = follow(board, path).tiles.slice(width);
  const renumbered = below.map((tile) => (tile === GAP ? GAP : tile - width));
  const rest = solveUsual({ width, height: height - 1, tiles: renumbered }, metric, pace);
  return rest && [...path, ...rest.map((cell) => cell + width)];
}

function solveUsual(board: Board, metric: Metric, pace: Pace): Path | undefined {
  const path = solveUpright(upright(board), metric, pace);
  return path && turnBack(board, path);
}

export const solveByLines = (board: Board, metric: Metric, pace: Pace): Path | undefined =>
  byWayOfCorner(board, (usual) => solveUsual(usual, metric, pace));
