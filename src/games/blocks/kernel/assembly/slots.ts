import { boardBytes, columnAt, heightOf, VECTOR, width } from './board';
import { placementAt } from './placements';
import { T } from './poses';
import * as weights from './weights';

export const NO_SLOT = -1;

/** A quick test, on all rows at once, that most boards fail: some roof is two rows over a neighbour's highest cell. */
export function mayHaveSlot(board: usize): bool {
  const none = i64x2(0, 0);
  let before = none;
  let topsBefore = none;
  let notchesBefore = none;
  let found = none;
  for (let at: usize = 0; at <= boardBytes; at += VECTOR) {
    const columns = at < boardBytes ? v128.load(board + at) : none;
    const tops = v128.and(columns, i64x2.neg(columns));
    const notches = v128.and(columns, v128.andnot(i64x2.shl(columns, 2), i64x2.shl(columns, 1)));
    const between = v128.shuffle<u64>(before, columns, 1, 2);
    const flat = v128.or(v128.and(notchesBefore, tops), v128.and(topsBefore, notches));
    const stem = v128.or(v128.or(between, i64x2.shl(between, 1)), i64x2.shr_u(between, 2));
    const upright = v128.andnot(v128.and(i64x2.shl(between, 2), v128.or(topsBefore, tops)), stem);
    found = v128.or(found, v128.or(v128.andnot(flat, v128.or(between, i64x2.neg(between))), upright));
    before = columns;
    topsBefore = tops;
    notchesBefore = notches;
  }
  return v128.any_true(found);
}

/** `count` cells of a column from row `y` up, as a number whose highest digit is the lowest cell. */
function cellsFrom(column: u64, y: i32, count: i32): i32 {
  return i32((column << y) >> (64 - count));
}

function wallOrColumn(board: usize, x: i32): u64 {
  return u32(x) < u32(width) ? columnAt(board, x) : ~u64(0);
}

/**
 * Whether a T can be kicked into an upright slot in column `stem`, under the column on its `side`, which is `top` high.
 *
 *     # . .
 *     . . .
 *     T #
 *     T T
 *     T #
 */
function isUprightSlot(board: usize, stem: i32, side: i32, top: i32): bool {
  if (heightOf(wallOrColumn(board, stem + 2 * side)) > top) return false;
  const behind = cellsFrom(wallOrColumn(board, stem - side), top - 3, 3) & 0b101;
  const under = cellsFrom(columnAt(board, stem + side), top - 3, 2);
  return behind === 0b101 && under === 0b10;
}

/**
 * A placement that spins a T into an upright slot, or else into one like this or its mirror image.
 *
 *     . . #
 *     T T T
 *     # T #
 */
export function findSlot(board: usize): i32 {
  let slot = NO_SLOT;
  const seeksUpright = weights.slot3 !== 0;
  for (let x = 0; x < width; x++) {
    const roofed = columnAt(board, x);
    if (i32(popcnt(roofed)) === heightOf(roofed)) continue;
    for (let side = -1; side <= 1; side += 2) {
      const next = heightOf(wallOrColumn(board, x + side));
      if (next === 64) continue;
      if (
        seeksUpright &&
        next >= 3 &&
        cellsFrom(roofed, next - 3, 5) === 0b00001 &&
        isUprightSlot(board, x, side, next)
      ) {
        return placementAt(T, side & 3, min(x, x + side), next - 3);
      }
      const y = heightOf(wallOrColumn(board, x + 2 * side));
      if (y < 64 && next < y && cellsFrom(roofed, y - 1, 3) === 0b101) slot = placementAt(T, 2, x + side - 1, y - 1);
    }
  }
  return slot;
}
