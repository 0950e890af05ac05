import { excerpt } from '../../core/problem.ts';
import { problems } from './problems.ts';

/** The order in which a bag is filled before its shuffle. Records depend on it. */
export const PIECE_KINDS = ['I', 'O', 'T', 'L', 'J', 'S', 'Z'] as const;
export type PieceKind = (typeof PIECE_KINDS)[number];

/** x grows to the right and y upwards, from the bottom-left cell of the field. */
export type Cell = readonly [x: number, y: number];

/** Quarter turns clockwise: 1 is clockwise, 2 a half turn and 3 anticlockwise. */
export type Turn = 1 | 2 | 3;

export interface Piece {
  readonly kind: PieceKind;
  /** The bottom-left corner of the square box that the piece turns in. */
  readonly x: number;
  readonly y: number;
  /** Quarter turns clockwise since it entered, from 0 to 3. */
  readonly orientation: number;
}

const BOXES: Readonly<Record<PieceKind, readonly string[]>> = {
  I: ['....', '####', '....', '....'],
  O: ['##', '##'],
  T: ['.#.', '###', '...'],
  L: ['..#', '###', '...'],
  J: ['#..', '###', '...'],
  S: ['.##', '##.', '...'],
  Z: ['##.', '.##', '...'],
};

export function byKind<Value>(make: (kind: PieceKind) => Value): Readonly<Record<PieceKind, Value>> {
  return Object.fromEntries(PIECE_KINDS.map((kind) => [kind, make(kind)])) as Record<PieceKind, Value>;
}

export const sortCells = (cells: readonly Cell[]): Cell[] => cells.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);

function orientationsOf(box: readonly string[]): Cell[][] {
  const last = box.length - 1;
  const shapes = [
    box.flatMap((row, top) => [...row].flatMap((mark, x): Cell[] => (mark === '#' ? [[x, last - top]] : []))),
  ];
  for (let turns = 0; turns < 3; turns++) shapes.push(shapes[turns].map(([x, y]) => [y, last - x]));
  return shapes.map(sortCells);
}

/** `SHAPES[kind][orientation]` is the four cells within the box, lowest first and then from the left. */
export const SHAPES: Readonly<Record<PieceKind, readonly (readonly Cell[])[]>> = byKind((kind) =>
  orientationsOf(BOXES[kind]),
);

export const cellsOf = ({ kind, orientation, x, y }: Piece): Cell[] =>
  SHAPES[kind][orientation].map(([dx, dy]) => [x + dx, y + dy]);

/** Equal for two pieces exactly when they cover the same cells. */
export const footprint = (piece: Piece): string => cellsOf(piece).join(' ');

/** The piece that covers four cells, given lowest first and then from the left. */
export function pieceOn(kind: PieceKind, cells: readonly Cell[]): Piece | undefined {
  return SHAPES[kind]
    .map(([[dx, dy]], orientation) => ({ kind, orientation, x: cells[0][0] - dx, y: cells[0][1] - dy }))
    .find((piece) => footprint(piece) === cells.join(' '));
}

export const lowestRow = (piece: Piece): number => piece.y + SHAPES[piece.kind][piece.orientation][0][1];

export const shifted = ({ kind, x, y, orientation }: Piece, dx: number, dy: number): Piece => ({
  kind,
  x: x + dx,
  y: y + dy,
  orientation,
});

/** A flat piece in the middle of the field, with its lowest cells on `row`. */
export function centred(kind: PieceKind, width: number, row: number): Piece {
  return { kind, x: (width - BOXES[kind].length) >> 1, y: row - SHAPES[kind][0][0][1], orientation: 0 };
}

export const isPieceKind = (letter: string): letter is PieceKind => Object.hasOwn(BOXES, letter);

/** Reads letters in either case. Spaces and commas may separate them. */
export function parseQueue(text: string, min: number, max: number): PieceKind[] {
  const queue = [...text.replace(/[\s,]/g, '').toUpperCase()].map((letter) => {
    if (!isPieceKind(letter)) throw problems.unknownPiece({ letter: excerpt(letter) });
    return letter;
  });
  if (queue.length < min || queue.length > max) throw problems.queueLength({ min, max });
  return queue;
}
