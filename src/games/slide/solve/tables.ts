import { type Board, cellDistance, GAP, type Size } from '../board.ts';
import { buildAutomaton } from './automaton.ts';
import { neighboursOf, transpose, transposeCell, transposeTile } from './grid.ts';
import { partitionsOf } from './partitions.ts';
import { costOf, type Patterns, withCost } from './pattern.ts';
import { PatternBuilder } from './pattern-builder.ts';
import { buildShapes, countOrders, edgeBetween, rankOrder } from './shapes.ts';

/**
 * Everything that the searches look up, as plain arrays that threads can share. A board is judged in *views*, each
 * with a partition. The odd views of a square board see it reflected. A *slot* is one group in one view.
 */
export interface Tables extends Patterns {
  /** `[tile << VIEW_BITS | view]` */
  readonly slotOf: Int32Array;
  /** The `base` of the table of that slot, indexed in the same way. */
  readonly baseOf: Int32Array;
  /** The edge that a tile crosses in a view: `[(gap * cells + cell) * 2 + view % 2]`. */
  readonly edgeOf: Int32Array;
  /**
   * The automaton, as lists of moves that end in `END`. A move is four numbers: the gap's next cell, the edge in each
   * view, and where the next list starts. Entry 0 is an empty list.
   */
  readonly moves: Int32Array;
  /** Where the list starts for a search with the gap in each cell. */
  readonly firstMoves: Int32Array;
}

export const VIEW_BITS = 2;
export const MOVE_FIELDS = 4;
export const END = -1;

/** A board as the tables see it. */
export interface Assessed {
  readonly board: Board;
  /** For each slot. */
  readonly placements: readonly number[];
  /** A lower bound on the solution's length from each view. */
  readonly bounds: readonly number[];
}

export interface Heuristic {
  readonly tables: Tables;
  readonly gapHome: number;
  assess(board: Board): Assessed;
}

interface Group {
  readonly tiles: readonly number[];
  readonly base: number;
}

function buildMoves(size: Size): Pick<Tables, 'edgeOf' | 'moves' | 'firstMoves'> {
  const cells = size.width * size.height;
  const reflect = (cell: number): number => (size.width === size.height ? transposeCell(size, cell) : cell);
  const edgeOf = new Int32Array(cells * cells * 2);
  neighboursOf(size).forEach((neighbours, gap) => {
    for (const cell of neighbours) {
      const edges = [edgeBetween(size, gap, cell), edgeBetween(size, reflect(gap), reflect(cell))];
      edgeOf.set(edges, (gap * cells + cell) * 2);
    }
  });

  const automaton = buildAutomaton(size);
  const starts = [1];
  for (const [state, { moves }] of automaton.entries()) starts.push(starts[state] + moves.length * MOVE_FIELDS + 1);
  const lists = automaton.flatMap(({ gap, moves }) => [
    ...moves.flatMap(([cell, next]) => {
      const at = (gap * cells + cell) * 2;
      return [cell, edgeOf[at], edgeOf[at + 1], starts[next]];
    }),
    END,
  ]);
  return { edgeOf, moves: Int32Array.from([END, ...lists]), firstMoves: Int32Array.from(starts.slice(0, cells)) };
}

/** IDA* uses the first two views, and a beam all of them: 2 or 4. */
export function buildHeuristic(size: Size, gapHome: number, viewCount: number): Heuristic {
  const cells = size.width * size.height;
  const isSquare = size.width === size.height;
  const partitions = partitionsOf(size, gapHome).slice(0, viewCount);
  const groupSizes = partitions.flat().map((tiles) => tiles.length);
  const { shapeOf, first, ...links } = buildShapes(size, groupSizes);
  const words = Math.ceil(countOrders(Math.max(...groupSizes)) / 32);

  // Where the goal is its own reflection, one table serves a group in both views.
  const built = new Map<string, Group>();
  let length = 0;
  const views = partitions.map((partition) =>
    partition.map((tiles) => {
      const group = built.get(String(tiles)) ?? { tiles, base: length - first[tiles.length] * words };
      built.set(String(tiles), group);
      length = Math.max(length, group.base + first[tiles.length + 1] * words);
      return group;
    }),
  );

  const isReflected = (view: number): boolean => isSquare && view % 2 === 1;
  const slotOf = new Int32Array((cells + 1) << VIEW_BITS);
  const baseOf = new Int32Array(slotOf.length);
  let slot = 0;
  for (const [view, groups] of views.entries()) {
    for (const { tiles, base } of groups) {
      for (const tile of tiles) {
        const at = ((isReflected(view) ? transposeTile(size, tile) : tile) << VIEW_BITS) | view;
        slotOf[at] = slot;
        baseOf[at] = base;
      }
      slot++;
    }
  }

  const tables: Tables = { ...links, words, bits: new Int32Array(length), slotOf, baseOf, ...buildMoves(size) };
  const builder = new PatternBuilder(tables);
  for (const [view, groups] of views.entries()) {
    for (const { tiles, base } of groups.filter((group) => built.delete(String(group.tiles)))) {
      const covered = tiles.reduce((mask, tile) => mask | (1 << (tile - 1)), 0);
      builder.fill(base, tiles.length, shapeOf(covered, isReflected(view) ? transposeCell(size, gapHome) : gapHome));
    }
  }

  function place(board: Board, { tiles, base }: Group): number {
    const order: number[] = [];
    let covered = 0;
    let distance = 0;
    board.tiles.forEach((tile, cell) => {
      if (!tiles.includes(tile)) return;
      order.push(tiles.indexOf(tile));
      covered |= 1 << cell;
      distance += cellDistance(size.width, cell, tile - 1);
    });
    return withCost(tables, base, shapeOf(covered, board.tiles.indexOf(GAP)), rankOrder(order), distance & 1);
  }

  function assess(board: Board): Assessed {
    const placements: number[] = [];
    const reflection = transpose(board);
    const bounds = views.map((groups, view) => {
      let bound = 0;
      for (const group of groups) {
        const placement = place(isReflected(view) ? reflection : board, group);
        placements.push(placement);
        bound += costOf(tables, group.base, placement);
      }
      return bound;
    });
    return { board, placements, bounds };
  }

  return { tables, gapHome, assess };
}
