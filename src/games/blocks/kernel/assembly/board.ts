// A board is one 64-bit word for each column, so a vector holds two columns. An odd width ends with an empty one.
// Row 0 is the highest bit: a fall is then a carry, and one addition drops a piece as far as it goes.

export const MAX_WIDTH = 40;
export const COLUMN: usize = 8;
export const VECTOR: usize = 16;
export const LARGEST_BOARD = MAX_WIDTH * 8;
export const FLOOR: u64 = u64(1) << 63;

export let width = 0;
export let boardBytes: usize = 0;
/** What to add to the last vector so that a spare column does not keep a row from being full. */
let padding = i64x2(0, 0);

export function setWidth(columns: i32): void {
  width = columns;
  boardBytes = usize((columns + 1) >> 1) * VECTOR;
  padding = i64x2(0, -i64(columns & 1));
}

export function columnAt(board: usize, x: i32): u64 {
  return load<u64>(board + usize(x) * COLUMN);
}

export function heightOf(column: u64): i32 {
  return 64 - i32(ctz(column));
}

export function stackHeight(board: usize): i32 {
  let any = v128.load(board);
  for (let at = VECTOR; at < boardBytes; at += VECTOR) any = v128.or(any, v128.load(board + at));
  return heightOf(i64x2.extract_lane(any, 0) | i64x2.extract_lane(any, 1));
}

function removeRows(board: usize, rows: u64): void {
  for (let left = rows; left !== 0; left &= left - 1) {
    const above = i64x2.splat((left - 1) & ~left);
    const below = i64x2.splat(left ^ -left);
    for (let at = board; at < board + boardBytes; at += VECTOR) {
      const columns = v128.load(at);
      v128.store(at, v128.or(v128.and(columns, below), i64x2.shl(v128.and(columns, above), 1)));
    }
  }
}

/** Writes `board` to `result` with the board `stamp` laid on it `row` rows up. Clears full rows, and counts them. */
export function stampOn(board: usize, stamp: usize, row: i32, result: usize): i32 {
  let full = i64x2(-1, -1);
  let spare = padding;
  let at = boardBytes;
  do {
    at -= VECTOR;
    const columns = v128.or(v128.load(board + at), i64x2.shr_u(v128.load(stamp + at), row));
    v128.store(result + at, columns);
    full = v128.and(full, v128.or(columns, spare));
    spare = i64x2(0, 0);
  } while (at !== 0);
  const rows = u64(i64x2.extract_lane(full, 0) & i64x2.extract_lane(full, 1));
  if (rows === 0) return 0;
  removeRows(result, rows);
  return i32(popcnt(rows));
}
