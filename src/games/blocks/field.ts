import { excerpt } from '../../core/problem.ts';
import { type Cell, cellsOf, isPieceKind, type Piece, SHAPES } from './pieces.ts';
import { problems } from './problems.ts';

export const EMPTY = '.';
export const GARBAGE = '#';
const MAX_WRITTEN_ROWS = 40;

/** The locked cells. There is no ceiling: everything above the last row is empty. */
export interface Field {
  readonly width: number;
  /** Bottom first. A cell is `EMPTY`, `GARBAGE` or the letter of the piece that left it. */
  readonly rows: readonly string[];
}

/** Walls and floor count as filled. */
export const isFilled = ({ width, rows }: Field, x: number, y: number): boolean =>
  x < 0 || x >= width || y < 0 || (y < rows.length && rows[y][x] !== EMPTY);

/** Whether the piece has room, once shifted by `dx` and `dy`. Allocates nothing. */
export function fits(field: Field, piece: Piece, dx = 0, dy = 0): boolean {
  const shape = SHAPES[piece.kind][piece.orientation];
  for (let index = 0; index < shape.length; index++) {
    if (isFilled(field, piece.x + dx + shape[index][0], piece.y + dy + shape[index][1])) return false;
  }
  return true;
}

/** How many cells the piece can travel in one direction. */
export function room(field: Field, piece: Piece, dx: number, dy: number): number {
  let cells = 0;
  while (fits(field, piece, dx * (cells + 1), dy * (cells + 1))) cells++;
  return cells;
}

/** How many rows below the piece its ghost is. */
export const dropDistance = (field: Field, piece: Piece): number => room(field, piece, 0, -1);

const withCell = (row: string, x: number, cell: string): string => row.slice(0, x) + cell + row.slice(x + 1);

export function withCells({ width, rows }: Field, cells: readonly Cell[], cell: string): Field {
  const painted = [...rows];
  for (const [x, y] of cells) {
    while (painted.length <= y) painted.push(EMPTY.repeat(width));
    painted[y] = withCell(painted[y], x, cell);
  }
  return { width, rows: painted };
}

export const withPiece = (field: Field, piece: Piece, cell: string = piece.kind): Field =>
  withCells(field, cellsOf(piece), cell);

export const fullRows = ({ rows }: Field): number[] => rows.flatMap((row, y) => (row.includes(EMPTY) ? [] : [y]));

function trimmed(width: number, rows: readonly string[]): Field {
  const blank = EMPTY.repeat(width);
  return { width, rows: rows.slice(0, rows.findLastIndex((row) => row !== blank) + 1) };
}

export function withoutFullRows({ width, rows }: Field): Field {
  return trimmed(
    width,
    rows.filter((row) => row.includes(EMPTY)),
  );
}

/** Pushes the stack up by one row for each gap, so the last of them ends on the floor. */
export function withGarbage({ width, rows }: Field, gaps: readonly number[]): Field {
  return { width, rows: [...gaps.map((gap) => withCell(GARBAGE.repeat(width), gap, EMPTY)).reverse(), ...rows] };
}

/** Empty cells that have a filled one somewhere above them. */
export function countHoles({ width, rows }: Field): number {
  let holes = 0;
  for (let x = 0; x < width; x++) {
    let covered = false;
    for (let y = rows.length - 1; y >= 0; y--) {
      if (rows[y][x] !== EMPTY) covered = true;
      else if (covered) holes++;
    }
  }
  return holes;
}

/** Reads rows from the top down, joined by `/` or line ends. The last row lies on the floor. */
export function parseField(text: string, width: number): Field {
  const lines = text.split(/[/\s]+/).filter(Boolean);
  if (lines.length > MAX_WRITTEN_ROWS) throw problems.tooManyRows({ max: MAX_WRITTEN_ROWS });
  const rows = lines.map((line, index) => {
    const row = index + 1;
    // Other tools write X for garbage and _ for an empty cell.
    const cells = [...line.toUpperCase().replaceAll('X', GARBAGE).replaceAll('_', EMPTY)];
    const stray = cells.find((cell) => cell !== EMPTY && cell !== GARBAGE && !isPieceKind(cell));
    if (stray) throw problems.unknownCell({ row, cell: excerpt(stray) });
    if (cells.length !== width) throw problems.rowWidth({ row, found: cells.length, width });
    return cells.join('');
  });
  return trimmed(width, rows.reverse());
}

export const formatField = ({ rows }: Field): string => rows.toReversed().join('/');
