// Everywhere that a piece can get to. Under a clear entry, all that lies above the stack is reached at once, two
// columns a step. What is left are the pockets: lanes where the piece also fits under an overhang. Shifts flood most
// of them. The few that remain each ask whether a kick leads in, where a plain flood would try every kick everywhere.
import { COLUMN, FLOOR, MAX_WIDTH, stackHeight } from './board';
import { ARRIVAL, Arrival, FREE, INSIDE, Pose, pieceOf, poseOf } from './poses';

/** A lane that shifts alone have not filled. */
@unmanaged
class Pocket {
  lane: usize;
  twinLane: usize;
  pose: Pose;
}
const POCKET: usize = offsetof<Pocket>();
const POCKETS = memory.data(4 * MAX_WIDTH * i32(POCKET), 4);
let pocketsEnd: usize = 0;

/** The rows that a piece passes as it falls from `rows`. */
function fallen(rows: u64, free: u64): u64 {
  return (((free + rows) ^ free) & free) | rows;
}

function countResting(rows: u64, free: u64): i32 {
  return i32(popcnt(rows & ~(free >> 1)));
}

function unreached(lane: usize): u64 {
  return load<u64>(lane, FREE) & ~load<u64>(lane);
}

function beside(lane: usize): u64 {
  return load<u64>(lane - COLUMN) | load<u64>(lane + COLUMN);
}

/** Which of the rows `wanted` in a lane a turn can arrive in. */
export function turnsInto(pose: Pose, lane: usize, wanted: u64, farKicksOnly: bool): u64 {
  let found: u64 = 0;
  for (let at = pose.arrivals, end = pose.arrivalsEnd; at < end; at += ARRIVAL) {
    const arrival = changetype<Arrival>(at);
    let rows = rotr<u64>(load<u64>(lane + arrival.source), arrival.dy) & wanted;
    if (rows === 0 || (farKicksOnly && !arrival.isFar)) continue;
    for (let before = at - usize(arrival.earlier) * ARRIVAL; before < at; before += ARRIVAL) {
      const test = changetype<Arrival>(before);
      rows &= ~rotl<u64>(load<u64>(lane + arrival.source - test.source, FREE), test.dy - arrival.dy);
    }
    found |= rows;
    if (found === wanted) break;
  }
  return found;
}

/** Finds where a pose fits, and reaches the rows of `sky` that it can drop to. Gives a bit for each pocket's column. */
function survey(board: usize, pose: Pose, twin: usize, sky: v128): u64 {
  const xs = pose.cellXs;
  const ys = pose.cellYs;
  // The first cell is on the lowest row.
  const first = board + usize(xs >> 24) * COLUMN;
  const second = board + usize((xs >> 16) & 3) * COLUMN;
  const third = board + usize((xs >> 8) & 3) * COLUMN;
  const fourth = board + usize(xs & 3) * COLUMN;
  const lanes = pose.lanes;
  let pockets: u64 = 0;
  let x = (pose.columns + 1) & ~1;
  do {
    x -= 2;
    const at = usize(x) * COLUMN;
    const blocked = v128.or(
      v128.or(v128.load(first + at), i64x2.shl(v128.load(second + at), ys >> 16)),
      v128.or(i64x2.shl(v128.load(third + at), ys >> 8), i64x2.shl(v128.load(fourth + at), ys)),
    );
    const lane = lanes + at;
    const free = v128.andnot(v128.load(lane, INSIDE), blocked);
    // Subtracting 1 sets the rows above the highest blocked one, and leaves those below it as they were.
    const reached = v128.and(v128.and(free, sky), i64x2.add(blocked, i64x2(-1, -1)));
    v128.store(lane, reached);
    v128.store(lane, free, FREE);
    v128.store(lane + twin, reached);
    v128.store(lane + twin, free, FREE);
    pockets = (pockets << 2) | u64(i64x2.bitmask(i64x2.eq(free, reached)) ^ 3);
  } while (x !== 0);
  return pockets;
}

function addPocket(pose: Pose, lane: usize, twinLane: usize): void {
  const pocket = changetype<Pocket>(pocketsEnd);
  pocket.lane = lane;
  pocket.twinLane = twinLane;
  pocket.pose = pose;
  pocketsEnd += POCKET;
}

/** Floods a shape's pockets by shifts and falls, lists those left unfilled, and counts the resting places gained. */
function slide(kind: i32, orientation: i32, twin: usize, pockets: u64): i32 {
  const pose = poseOf(kind, orientation);
  let gained = 0;
  let unfilled = pockets;
  for (let asking = pockets; asking !== 0; ) {
    const column = asking & -asking;
    const lane = pose.lanes + usize(ctz(asking)) * COLUMN;
    asking ^= column;
    const wanted = unreached(lane);
    const entered = beside(lane) & wanted;
    if (entered === 0) continue;
    const free = load<u64>(lane, FREE);
    const rows = fallen(entered, free) & wanted;
    const reached = load<u64>(lane) | rows;
    store<u64>(lane, reached);
    store<u64>(lane + twin, reached);
    gained += countResting(rows, free);
    unfilled ^= select<u64>(column, 0, rows === wanted);
    asking |= ((column << 1) | (column >> 1)) & unfilled;
  }
  for (; unfilled !== 0; unfilled &= unfilled - 1) {
    const lane = pose.lanes + usize(ctz(unfilled)) * COLUMN;
    addPocket(pose, lane, lane + twin);
    if (twin !== 0) addPocket(poseOf(kind, orientation + 2), lane + twin, lane);
  }
  return gained;
}

/** Lets a piece fall from `rows` of a lane, and counts the resting places that are new to its shape. */
function fallFrom(lane: usize, twinLane: usize, rows: u64): i32 {
  const free = load<u64>(lane, FREE);
  const passed = fallen(rows, free);
  const gained = countResting(passed & ~(load<u64>(lane) | load<u64>(twinLane)), free);
  store<u64>(lane, load<u64>(lane) | passed);
  return gained;
}

function enter(kind: i32): i32 {
  const piece = pieceOf(kind);
  const lane = poseOf(kind, 0).lanes + usize(piece.entryX) * COLUMN;
  for (let y = piece.entryY; y < piece.entryY + piece.entryRows; y++) {
    const row = load<u64>(lane, FREE) & (FLOOR >> y);
    if (row !== 0) return fallFrom(lane, lane + piece.twin, row);
  }
  return 0;
}

/** Ends once every pocket has been asked since the last gain. */
function kick(): i32 {
  let gained = 0;
  let at = POCKETS;
  let lastGain = POCKETS;
  do {
    const pocket = changetype<Pocket>(at);
    const lane = pocket.lane;
    const wanted = unreached(lane);
    let rows = beside(lane) & wanted;
    if (rows !== wanted) rows |= turnsInto(pocket.pose, lane, wanted & ~rows, false);
    if (rows !== 0) {
      gained += fallFrom(lane, pocket.twinLane, rows);
      lastGain = at;
    }
    at = select<usize>(POCKETS, at + POCKET, at + POCKET === pocketsEnd);
  } while (at !== lastGain);
  return gained;
}

/** Fills in the lanes of a kind of piece, and counts the distinct sets of cells that it can rest on. */
export function explore(board: usize, kind: i32): i32 {
  const piece = pieceOf(kind);
  const isEntryClear = stackHeight(board) <= piece.entryY - poseOf(kind, 0).boxY;
  const sky = i64x2.splat(-i64(isEntryClear));
  let count = 0;
  pocketsEnd = POCKETS;
  for (let orientation = 0; orientation < piece.shapes; orientation++) {
    const pose = poseOf(kind, orientation);
    const pockets = survey(board, pose, piece.twin, sky);
    count += pose.columns;
    if (pockets !== 0) count += slide(kind, orientation, piece.twin, pockets);
  }
  if (!isEntryClear) count = enter(kind);
  return pocketsEnd === POCKETS ? count : count + kick();
}
