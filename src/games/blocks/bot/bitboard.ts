import { EMPTY, type Field, GARBAGE } from '../field.ts';

/** A field as one word for each column. Bit y is set where row y is filled. */
export type Bitboard = Int32Array;

/** Thirty rows, so that every word stays a small integer in every engine. */
export const ALL_ROWS = 0x3fff_ffff;

/** The highest stack over which a piece still has room to kick and land within those rows. */
export const MAX_STACK = 24;

export const heightOf = (column: number): number => 32 - Math.clz32(column);

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x5555_5555);
  const nibbles = (pairs & 0x3333_3333) + ((pairs >>> 2) & 0x3333_3333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f_0f0f, 0x0101_0101) >>> 24;
}

/** Moves every bit up by `rows`, or down if that is negative. */
export const raised = (word: number, rows: number): number => (rows >= 0 ? word << rows : word >> -rows);

export function stackHeight(board: Bitboard): number {
  let anyColumn = 0;
  for (let x = 0; x < board.length; x++) anyColumn |= board[x];
  return heightOf(anyColumn);
}

/** Removes the full rows, and says how many there were. */
export function clearRows(board: Bitboard): number {
  let full = ALL_ROWS;
  for (let x = 0; x < board.length && full !== 0; x++) full &= board[x];
  let cleared = 0;
  for (; full !== 0; cleared++) {
    const below = (1 << (heightOf(full) - 1)) - 1;
    for (let x = 0; x < board.length; x++) board[x] = (board[x] & below) | ((board[x] >> 1) & ~below);
    full &= below;
  }
  return cleared;
}

/** Packs up to `MAX_STACK` rows, from row `base` upwards. */
export function toBitboard({ width, rows }: Field, base = 0): Bitboard {
  const board = new Int32Array(width);
  for (const [y, row] of rows.slice(base, base + MAX_STACK).entries()) {
    for (let x = 0; x < width; x++) if (row[x] !== EMPTY) board[x] |= 1 << y;
  }
  return board;
}

export function toField(board: Bitboard): Field {
  const row = (y: number): string => Array.from(board, (column) => ((column >> y) & 1 ? GARBAGE : EMPTY)).join('');
  return { width: board.length, rows: Array.from({ length: stackHeight(board) }, (_, y) => row(y)) };
}
