import { COLUMN, columnAt, FLOOR, MAX_WIDTH, stampOn, width } from './board';
import { FREE, POSE_LANES, Pose, pieceOf, poseOf, T, wedgedSpin } from './poses';
import { explore, turnsInto } from './reach';

// A placement is one number. From the lowest bit: row (6 bits), column (6), orientation (2), kind (3) and spin (2).
export const NO_SPIN = 0;
const MINI = 1;
const FULL = 2;

/** A lane has a resting place in at most every other row. */
export const MOST_PLACEMENTS = 4 * MAX_WIDTH * 30;

export function rowOf(placement: i32): i32 {
  return placement & 63;
}

export function kindOf(placement: i32): i32 {
  return (placement >> 14) & 7;
}

export function spinOf(placement: i32): i32 {
  return placement >> 17;
}

export function placementAt(kind: i32, orientation: i32, x: i32, y: i32): i32 {
  return y | (x << 6) | (orientation << 12) | (kind << 14);
}

/** The rows at which the cell `dy` above a position in column `x` is filled. Walls and floor are. */
function filledAt(board: usize, x: i32, dy: i32): u64 {
  if (u32(x) >= u32(width)) return ~u64(0);
  return dy < 0 ? (columnAt(board, x) >> 1) | FLOOR : columnAt(board, x) << dy;
}

/** The rows of one lane in which the piece spins, and those in which it spins in full. */
let spins: u64 = 0;
let fullSpins: u64 = 0;

function findTSpins(board: usize, pose: Pose, orientation: i32, x: i32, resting: u64): void {
  const left = x - pose.boxX;
  const topLeft = filledAt(board, left, 2 - pose.boxY);
  const topRight = filledAt(board, left + 2, 2 - pose.boxY);
  const bottomRight = filledAt(board, left + 2, -pose.boxY);
  const bottomLeft = filledAt(board, left, -pose.boxY);
  const top = topLeft & topRight;
  const bottom = bottomLeft & bottomRight;
  const cornered = resting & ((top & (bottomLeft | bottomRight)) | (bottom & (topLeft | topRight)));
  if (cornered === 0) return;
  const lane = pose.lanes + usize(x) * COLUMN;
  const side = orientation === 1 ? topRight & bottomRight : topLeft & bottomLeft;
  const front = orientation & 1 ? side : orientation === 0 ? top : bottom;
  spins = turnsInto(pose, lane, cornered, false);
  fullSpins = spins & front;
  if (spins !== fullSpins) fullSpins |= turnsInto(pose, lane, spins & ~front, true);
}

function findWedgedSpins(kind: i32, orientation: i32, lane: usize, resting: u64): void {
  const loose = load<u64>(lane - COLUMN, FREE) | load<u64>(lane + COLUMN, FREE) | (load<u64>(lane, FREE) << 1);
  const wedged = resting & ~loose;
  if (wedged === 0) return;
  let turned = turnsInto(poseOf(kind, orientation), lane, wedged, false);
  if (pieceOf(kind).twin !== 0)
    turned |= turnsInto(poseOf(kind, orientation + 2), lane + 2 * POSE_LANES, wedged, false);
  spins |= turned;
  if (kind !== T && wedgedSpin === FULL) fullSpins = turned;
}

/** Writes each distinct set of resting cells to `list` once, with its best spin, and says how many there are. */
export function findPlacements(board: usize, kind: i32, list: usize): i32 {
  const count = explore(board, kind);
  const piece = pieceOf(kind);
  let next = list;
  for (let orientation = 0; orientation < piece.shapes; orientation++) {
    const pose = poseOf(kind, orientation);
    for (let x = 0; x < pose.columns; x++) {
      const lane = pose.lanes + usize(x) * COLUMN;
      let resting = (load<u64>(lane) | load<u64>(lane + piece.twin)) & ~(load<u64>(lane, FREE) >> 1);
      spins = 0;
      fullSpins = 0;
      if (kind === T) findTSpins(board, pose, orientation, x, resting);
      if (wedgedSpin !== NO_SPIN) findWedgedSpins(kind, orientation, lane, resting);
      for (; resting !== 0; resting &= resting - 1) {
        const row = resting & -resting;
        const spin = (spins & row) === 0 ? NO_SPIN : (fullSpins & row) === 0 ? MINI : FULL;
        store<i32>(next, placementAt(kind, orientation, x, i32(clz(row))) | (spin << 17));
        next += 4;
      }
    }
  }
  return count;
}

/** Writes `board` with the piece locked and full rows cleared to `result`, and says how many cleared. */
export function place(board: usize, placement: i32, result: usize): i32 {
  const pose = poseOf(kindOf(placement), (placement >> 12) & 3);
  return stampOn(board, pose.stamp - usize((placement >> 6) & 63) * COLUMN, rowOf(placement), result);
}
