// A traditional board in two integers. Bit 4 x row + column stands for a cell, and a piece is marked at its top-left
// corner only. Pieces have no names here, so boards that differ by a swap of equal pieces are one board.
import { type Board, type Cell, CLASSIC, isClassic } from '../board.ts';
import { type Block, boardOfBlocks } from '../deal.ts';

/**
 * `tall` marks the upright pieces and `wide` the lying ones; a single is marked in both.
 * Above its twenty cells, `tall` also holds the number of the cell where the 2x2's corner is.
 */
export type Packed = readonly [tall: number, wide: number];

const ROW = CLASSIC.width;
const CELLS = ROW * CLASSIC.height;
const EVERY_CELL = (1 << CELLS) - 1;
const NOT_RIGHTMOST = 0x77777;
const NOT_LEFTMOST = 0xeeeee;

/** The cells that a shape covers from cell 0. Multiplying corners by a shape gives all the cells they cover. */
const SINGLE = 0b1;
const WIDE = 0b11;
const TALL = 0b1_0001;
const SQUARE = 0b11_0011;

const cellNumber = ({ x, y }: Cell): number => y * ROW + x;
const numberOfBit = (bit: number): number => 31 - Math.clz32(bit);
const cellAt = (number: number): Cell => ({ x: number % ROW, y: Math.floor(number / ROW) });

const EXIT = cellNumber(CLASSIC.target);

export const cornerBit = (corner: Cell): number => 1 << cellNumber(corner);

export const isEscaped = (tall: number): boolean => tall >> CELLS === EXIT;

/** Undefined unless the board is a traditional one. */
export function pack(board: Board): Packed | undefined {
  if (!isClassic(board)) return undefined;
  let tall = 0;
  let wide = 0;
  for (const piece of board.pieces) {
    if (piece.id === board.goal) tall |= cellNumber(piece) << CELLS;
    if (piece.width === 1) tall |= cornerBit(piece);
    if (piece.height === 1) wide |= cornerBit(piece);
  }
  return [tall, wide];
}

/** Pieces are lettered in reading order. */
export function unpack([tall, wide]: Packed): Board {
  const blockAt = (number: number): Block => ({
    ...cellAt(number),
    width: (tall >> number) & 1 ? 1 : 2,
    height: (wide >> number) & 1 ? 1 : 2,
  });
  const others = Array.from({ length: CELLS }, (_, number) => number).filter((number) => ((tall | wide) >> number) & 1);
  return boardOfBlocks(CLASSIC, blockAt(tall >> CELLS), others.map(blockAt));
}

const corners = ([tall, wide]: Packed): number => ((tall | wide) & EVERY_CELL) | (1 << (tall >> CELLS));

/** Where the corner of the one piece that moved was, and is. */
export function difference(before: Packed, after: Packed): { from: Cell; to: Cell } {
  const was = corners(before);
  const is = corners(after);
  return { from: cellAt(numberOfBit(was & ~is)), to: cellAt(numberOfBit(is & ~was)) };
}

/** Reverses every row: swaps neighbouring cells, then neighbouring pairs. */
function reflect(cells: number): number {
  const swapped = ((cells & 0x55555) << 1) | ((cells >> 1) & 0x55555);
  return ((swapped & 0x33333) << 2) | ((swapped >> 2) & 0x33333);
}

export function mirrorTall(tall: number): number {
  // The 2x2 trades column 0 for column 2, and stays in column 1.
  const square = tall >> CELLS;
  return reflect(tall) | ((square ^ ((~square & 1) << 1)) << CELLS);
}

/** A lying piece's left cell is reflected into its right one, so its mark steps back. */
export const mirrorWide = (tall: number, wide: number): number => reflect(tall & wide) | (reflect(wide & ~tall) >> 1);

const beside = (cells: number): number =>
  (cells << ROW) | (cells >> ROW) | ((cells & NOT_RIGHTMOST) << 1) | ((cells & NOT_LEFTMOST) >> 1);

/** The corners that one piece can slide to. */
function stops(corner: number, shape: number, empty: number, anyDistance: boolean): number {
  let room = empty | (corner * shape);
  if (shape & 0b10) room &= (room >> 1) & NOT_RIGHTMOST;
  if (shape & 0b1_0000) room &= room >> ROW;
  let reached = corner;
  let before: number;
  do {
    before = reached;
    reached |= beside(reached) & room;
  } while (anyDistance && reached !== before);
  return reached ^ corner;
}

/** Room for the successors of any board: each of at most 17 pieces has fewer than 20 stops. */
export const successorBuffer = (): Int32Array => new Int32Array(2 * 17 * CELLS);

/**
 * Writes the boards one move away into `out`, two integers each, and returns how many integers it wrote.
 * Only pieces whose corner is in `movers` move.
 */
export function successors(tall: number, wide: number, anyDistance: boolean, movers: number, out: Int32Array): number {
  const singles = tall & wide;
  const uprights = tall & ~wide & EVERY_CELL;
  const lying = wide & ~tall;
  const square = 1 << (tall >> CELLS);
  const empty = EVERY_CELL & ~(singles | (uprights * TALL) | (lying * WIDE) | (square * SQUARE));
  // Most pieces touch no empty cell, and are passed over at once.
  const near = beside(empty);
  const loose = (singles & near) | (uprights & (near | (near >> ROW))) | (lying & (near | (near >> 1)));

  let end = 0;
  for (let rest = loose & movers; rest !== 0; rest &= rest - 1) {
    const corner = rest & -rest;
    const shape = corner & singles ? SINGLE : corner & uprights ? TALL : WIDE;
    for (let ends = stops(corner, shape, empty, anyDistance); ends !== 0; ends &= ends - 1) {
      const change = corner | (ends & -ends);
      out[end++] = shape === WIDE ? tall : tall ^ change;
      out[end++] = shape === TALL ? wide : wide ^ change;
    }
  }
  if (square & movers && (square * SQUARE) & near) {
    for (let ends = stops(square, SQUARE, empty, anyDistance); ends !== 0; ends &= ends - 1) {
      out[end++] = (tall & EVERY_CELL) | (numberOfBit(ends & -ends) << CELLS);
      out[end++] = wide;
    }
  }
  return end;
}

/** For `movers`. */
export const ANY_PIECE = EVERY_CELL;

/** The two columns that lead to the exit. */
const LANE = 0x66666;

/** How many cells the 2x2 is from the exit, and how many cells of the lane below it are taken. */
export function wayOut(tall: number, wide: number): { distance: number; blocked: number } {
  const { x, y } = cellAt(tall >> CELLS);
  const taken = (tall & wide) | ((tall & ~wide & EVERY_CELL) * TALL) | ((wide & ~tall) * WIDE);
  let blocked = 0;
  for (let rest = (taken & LANE) >> (ROW * (y + 2)); rest !== 0; rest &= rest - 1) blocked++;
  return { distance: CLASSIC.target.y - y + Math.abs(CLASSIC.target.x - x), blocked };
}
