// The obvious breadth-first search on strings, for tests and benchmarks. It shares nothing with the solver.
import { type Board, cellsOf, goalPiece } from '../board.ts';
import { EMPTY, formatBoard } from '../notation.ts';

/** Rows with `/` between them, which stops a sideways step as a wall does. */
type Grid = string;

interface Space {
  readonly start: Grid;
  /** Equal for grids that differ only by a swap of equal pieces. */
  keyOf(grid: Grid): string;
  isSolved(grid: Grid): boolean;
  neighbours(grid: Grid): Grid[];
}

function spaceOf(board: Board, metric: string): Space {
  const pitch = board.width + 1;
  const shapes = board.pieces.map((piece) => (piece.id === board.goal ? 'goal' : JSON.stringify(piece.cells)));
  const pieces = board.pieces.map((piece, index) => {
    const cells = cellsOf(piece).map(({ x, y }) => y * pitch + x);
    return { id: piece.id, kind: shapes.indexOf(shapes[index]), offsets: cells.map((cell) => cell - cells[0]) };
  });
  const exit = board.target.y * pitch + board.target.x + goalPiece(board).cells[0].x;

  function slides(grid: Grid, id: string, offsets: readonly number[]): Grid[] {
    const from = grid.indexOf(id);
    const isFree = (cell: number): boolean => grid[cell] === EMPTY || grid[cell] === id;
    const places = [from];
    for (const place of metric === 'moves' ? places : [from]) {
      for (const next of [place - pitch, place + pitch, place - 1, place + 1]) {
        if (!places.includes(next) && offsets.every((offset) => isFree(next + offset))) places.push(next);
      }
    }
    if (places.length === 1) return [];
    const lifted = grid.replaceAll(id, EMPTY);
    const put = (text: Grid, cell: number): Grid => text.slice(0, cell) + id + text.slice(cell + 1);
    return places.slice(1).map((place) => offsets.reduce((text, offset) => put(text, place + offset), lifted));
  }

  return {
    start: formatBoard(board).split('@')[0],
    keyOf(grid) {
      const kinds = new Array<number>(grid.length).fill(0);
      for (const { id, kind } of pieces) kinds[grid.indexOf(id)] = kind + 1;
      return String.fromCharCode(...kinds);
    },
    isSolved: (grid) => grid.indexOf(board.goal) === exit,
    neighbours: (grid) => pieces.flatMap(({ id, offsets }) => slides(grid, id, offsets)),
  };
}

/** Every grid that the sources reach, nearest first, with its distance. */
function* spread(space: Space, sources: readonly Grid[]): Generator<readonly [Grid, number]> {
  const seen = new Map(sources.map((grid) => [space.keyOf(grid), [grid, 0] as readonly [Grid, number]]));
  for (const [grid, distance] of seen.values()) {
    yield [grid, distance];
    for (const next of space.neighbours(grid)) {
      const key = space.keyOf(next);
      if (!seen.has(key)) seen.set(key, [next, distance + 1]);
    }
  }
}

/** The length of a shortest solution, or undefined if there is none. */
export function plainLength(board: Board, metric: string): number | undefined {
  const space = spaceOf(board, metric);
  for (const [grid, distance] of spread(space, [space.start])) if (space.isSolved(grid)) return distance;
  return undefined;
}

/** The text and shortest length of every position that `board` can reach. Empty if it is unsolvable. */
export function plainLengths(board: Board, metric: string): (readonly [puzzle: string, length: number])[] {
  const space = spaceOf(board, metric);
  const solved = [...spread(space, [space.start])].map(([grid]) => grid).filter(space.isSolved);
  const { x, y } = board.target;
  return [...spread(space, solved)].map(([grid, length]) => [`${grid}@${x},${y}`, length]);
}
