import { columnAt, FLOOR, heightOf, LARGEST_BOARD, width } from './board';
import { place, placementAt } from './placements';
import { T } from './poses';
import * as weights from './weights';

const MOST_COVER = 6;
const AFTER_SPIN = memory.data(LARGEST_BOARD, 16);
const NO_SLOT = -1;

/** The rows above a column's highest cell. */
function skyOf(column: u64): u64 {
  return (column - 1) & ~column;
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
function findSlot(board: usize): i32 {
  let slot = NO_SLOT;
  const seeksUpright = weights.slot3 !== 0;
  for (let x = 0; x < width; x++) {
    const roofed = columnAt(board, x);
    // Either kind has a roof, so most columns end here.
    if ((roofed | skyOf(roofed)) === ~u64(0)) continue;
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

function scoreHoles(board: usize, holedRows: u64): i32 {
  let score = weights.holedRow * i32(popcnt(holedRows));
  for (let x = 0; x < width; x++) {
    const column = columnAt(board, x);
    const holes = ~(column | skyOf(column));
    if (holes === 0) continue;
    const left = skyOf(wallOrColumn(board, x - 1) | wallOrColumn(board, x - 2));
    const right = skyOf(wallOrColumn(board, x + 1) | wallOrColumn(board, x + 2));
    score += weights.hole * i32(popcnt(holes)) + weights.overhang * i32(popcnt(holes & (left | right)));
    score += weights.cover * min(heightOf(column) - heightOf(holes), MOST_COVER);
  }
  return score;
}

/** What `survey` saw of a board. */
let well = 0;
let holedRows: u64 = 0;
let stack = 0;

function survey(board: usize): void {
  let lowest = 0;
  let mostSky: u64 = 0;
  let holed: u64 = 0;
  let any: u64 = 0;
  for (let x = 0; x < width; x++) {
    const column = columnAt(board, x);
    const sky = skyOf(column);
    lowest = select<i32>(x, lowest, sky >= mostSky);
    mostSky |= sky;
    holed |= ~(column | sky);
    any |= column;
  }
  well = lowest;
  holedRows = holed;
  stack = heightOf(any);
}

/** Of the board last surveyed. */
function scoreShape(board: usize): i32 {
  const lowest = well;
  let before = columnAt(board, 0);
  let previous = heightOf(columnAt(board, i32(lowest === 0)));
  let edges = 2 * stack - i32(popcnt(before) + popcnt(columnAt(board, width - 1)));
  let steps = 0;
  let squares = 0;
  let fullBesideWell = ~u64(0);
  for (let x = 0; x < width; x++) {
    const column = columnAt(board, x);
    const height = select<i32>(previous, heightOf(column), x === lowest);
    const step = abs(height - previous);
    edges += i32(popcnt(column ^ before));
    steps += step;
    squares += step * step;
    fullBesideWell &= column | -u64(x === lowest);
    previous = height;
    before = column;
  }
  const wellRows = i32(clz(~(fullBesideWell << heightOf(columnAt(board, lowest))) | (FLOOR >> 4)));
  const inset = min(min(lowest, width - 1 - lowest), 3);
  let score = weights.height * stack + weights.edge * edges + weights.step * steps + weights.stepSquared * squares;
  if (wellRows > 0)
    score += weights.wellRow * wellRows + (inset === 0 ? weights.wellAtWall : weights.wellInset * inset);
  return holedRows === 0 ? score : score + scoreHoles(board, holedRows);
}

function slotWorth(lines: i32): i32 {
  if (lines < 2) return lines === 0 ? weights.slot0 : weights.slot1;
  return lines === 2 ? weights.slot2 : weights.slot3;
}

/** Higher is better. Above `safeRows` the stack is in danger, and the next T is `wait` pieces away. */
export function evaluate(board: usize, safeRows: i32, wait: i32): i32 {
  survey(board);
  const excess = max(stack - safeRows, 0);
  let score = weights.danger * excess * excess;
  let judged = board;
  // A slot looks like a hole under a cliff, so the stack is judged as the spin would leave it.
  for (let spins = 0; spins < 2 && holedRows !== 0 && weights.slot2 !== 0; spins++) {
    const slot = findSlot(judged);
    if (slot === NO_SLOT) break;
    const lines = place(judged, slot, AFTER_SPIN);
    score += slotWorth(lines) + (spins === 0 ? weights.slotWait * wait : weights.secondSlot);
    judged = AFTER_SPIN;
    survey(judged);
    if (lines < 2) break;
  }
  return score + scoreShape(judged);
}
