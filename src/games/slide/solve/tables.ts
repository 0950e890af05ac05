import { type Board, cellDistance, GAP, type Size } from '../board.ts';
import { buildAutomaton } from './automaton.ts';
import { neighboursOf, transpose, transposeCell, transposeTile } from './grid.ts';
import { partitionsOf } from './partitions.ts';
import { costOf, PatternBuilder, type Patterns, withCost } from './pattern.ts';
import { buildShapes, countOrders, edgeBetween, rankOrder } from './shapes.ts';

/**
 * Everything that the searches look up, as plain arrays that threads can share. A board is judged in two *views*:
 * itself and its reflection if it is square, or else two partitions. A *slot* is one group in one view.
 */
export interface Tables extends Patterns {
  /** `[tile * 2 + view]` */
  readonly slotOf: Int32Array;
  /** The `base` of the table of that slot, indexed in the same way. */
  readonly baseOf: Int32Array;
  /** The edge that a tile crosses in a view: `[(gap * cells + cell) * 2 + view]`. */
  readonly edgeOf: Int32Array;
  /**
   * The automaton, as lists of moves that end in `END`. A move is four numbers: the gap's next cell, the edge in each
   * view, and where the next list starts. Entry 0 is an empty list.
   */
  readonly moves: Int32Array;
  /** Where the list starts for a search with the gap in each cell. */
  readonly firstMoves: Int32Array;
}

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

export function buildHeuristic(size: Size): Heuristic {
  const cells = size.width * size.height;
  const isSquare = size.width === size.height;
  const partitions = partitionsOf(size);
  const groupSizes = partitions.flat().map((tiles) => tiles.length);
  const { shapeOf, first, ...links } = buildShapes(size, groupSizes);
  const words = Math.ceil(countOrders(Math.max(...groupSizes)) / 32);

  let length = 0;
  const groups = partitions.map((partition) =>
    partition.map((tiles): Group => {
      const base = length - first[tiles.length] * words;
      length = base + first[tiles.length + 1] * words;
      return { tiles, base };
    }),
  );
  const views = isSquare ? [groups[0], groups[0]] : groups;

  const slotOf = new Int32Array(cells * 2);
  const baseOf = new Int32Array(cells * 2);
  views.forEach((view, side) => {
    view.forEach(({ tiles, base }, index) => {
      for (const tile of tiles) {
        const at = (isSquare && side === 1 ? transposeTile(size, tile) : tile) * 2 + side;
        slotOf[at] = side * views[0].length + index;
        baseOf[at] = base;
      }
    });
  });

  const tables: Tables = { ...links, words, bits: new Int32Array(length), slotOf, baseOf, ...buildMoves(size) };
  const builder = new PatternBuilder(tables);
  for (const { tiles, base } of groups.flat()) {
    const home = tiles.reduce((covered, tile) => covered | (1 << (tile - 1)), 0);
    builder.fill(base, shapeOf(home, cells - 1));
  }

  function place(board: Board, { tiles, base }: Group): number {
    const order: number[] = [];
    let covered = 0;
    let distance = 0;
    board.tiles.forEach((tile, cell) => {
      if (!tiles.includes(tile)) return;
      order.push(tile);
      covered |= 1 << cell;
      distance += cellDistance(size.width, cell, tile - 1);
    });
    return withCost(tables, base, shapeOf(covered, board.tiles.indexOf(GAP)), rankOrder(order), distance & 1);
  }

  function assess(board: Board): Assessed {
    const placements: number[] = [];
    const bounds = [board, isSquare ? transpose(board) : board].map((seen, side) => {
      let bound = 0;
      for (const group of views[side]) {
        const placement = place(seen, group);
        placements.push(placement);
        bound += costOf(tables, group.base, placement);
      }
      return bound;
    });
    return { board, placements, bounds };
  }

  return { tables, assess };
}
