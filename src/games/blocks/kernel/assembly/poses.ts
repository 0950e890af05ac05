// The kernel knows no shape and no kick. The rules describe them once, through the `define` and `add` functions.
import { COLUMN, FLOOR, MAX_WIDTH, setWidth, width } from './board';

export const KINDS = 7;
export const I = 0;
export const T = 2;

/** A lane is one pose in one column: a word of rows. Blank lanes on either side stand for the walls. */
const MARGIN = 4;
const PLANE: usize = (MAX_WIDTH + 2 * MARGIN) * 8;
/** From a lane, which holds the rows reached, to the rows where the piece fits, and to those within the field. */
export const FREE: usize = PLANE;
export const INSIDE: usize = 2 * PLANE;
export const POSE_LANES: usize = 3 * PLANE;
/** The four highest rows are never free. So a word can be rotated by a kick, and nothing wraps round to the floor. */
const ROWS: u64 = ~u64(15);

const MOST_ARRIVALS = 16;
const STAMP: usize = 2 * MAX_WIDTH * 8;

/** One test of one turn, seen from the pose that it arrives in. */
@unmanaged
export class Arrival {
  /** From the lane that it arrives in to the one that it leaves. */
  source: isize;
  dy: i32;
  /** How many of the arrivals just before it are earlier tests of the same turn. */
  earlier: i32;
  isFar: i32;
}
export const ARRIVAL: usize = offsetof<Arrival>();

/** A piece in one orientation. Its position is its leftmost column and its lowest row. */
@unmanaged
export class Pose {
  /** The lane of column 0, and how many columns it fits in. */
  lanes: usize;
  columns: i32;
  /** Where its position lies within the box that it turns in. */
  boxX: i32;
  boxY: i32;
  /** A byte for each cell. */
  cellXs: u32;
  cellYs: u32;
  /** A board that has it in the bottom left corner, with empty columns before it. */
  stamp: usize;
  arrivals: usize;
  arrivalsEnd: usize;
}

@unmanaged
export class Piece {
  /** How many poses differ in shape. */
  shapes: i32;
  /** From a lane to that of the same shape a half turn on, or 0 if there is none. */
  twin: usize;
  /** The position at which it enters, and how many rows it tries from there upwards. */
  entryX: i32;
  entryY: i32;
  entryRows: i32;
}

const PIECES = memory.data(KINDS * i32(offsetof<Piece>()), 4);
const POSES = memory.data(KINDS * 4 * i32(offsetof<Pose>()), 4);
const ARRIVALS = memory.data(KINDS * 4 * MOST_ARRIVALS * i32(ARRIVAL), 16);
const LANES = memory.data(KINDS * 4 * i32(POSE_LANES), 16);
const STAMPS = memory.data(KINDS * 4 * i32(STAMP), 16);

/** What a turn into a place that the piece cannot leave counts as: an index of a spin. */
export let wedgedSpin = 0;

export function pieceOf(kind: i32): Piece {
  return changetype<Piece>(PIECES + usize(kind) * offsetof<Piece>());
}

export function poseOf(kind: i32, orientation: i32): Pose {
  return changetype<Pose>(POSES + usize(kind * 4 + orientation) * offsetof<Pose>());
}

export function defineField(columns: i32, wedged: i32): void {
  setWidth(columns);
  wedgedSpin = wedged;
  memory.fill(LANES, 0, POSE_LANES * KINDS * 4);
}

export function definePiece(kind: i32, shapes: i32, entryX: i32, entryY: i32, entryRows: i32): void {
  const piece = pieceOf(kind);
  piece.shapes = shapes;
  piece.twin = shapes === 2 ? 2 * POSE_LANES : 0;
  piece.entryX = entryX;
  piece.entryY = entryY;
  piece.entryRows = entryRows;
}

export function definePose(kind: i32, orientation: i32, wide: i32, boxX: i32, boxY: i32): void {
  const index = usize(kind * 4 + orientation);
  const pose = poseOf(kind, orientation);
  pose.lanes = LANES + index * POSE_LANES + COLUMN * MARGIN;
  pose.columns = width - wide + 1;
  pose.boxX = boxX;
  pose.boxY = boxY;
  pose.stamp = STAMPS + index * STAMP + STAMP / 2;
  pose.arrivals = ARRIVALS + index * MOST_ARRIVALS * ARRIVAL;
  pose.arrivalsEnd = pose.arrivals;
  for (let x = 0; x < pose.columns; x++) store<u64>(pose.lanes + usize(x) * COLUMN, ROWS, INSIDE);
}

export function addCell(kind: i32, orientation: i32, dx: i32, dy: i32): void {
  const pose = poseOf(kind, orientation);
  pose.cellXs = (pose.cellXs << 8) | dx;
  pose.cellYs = (pose.cellYs << 8) | dy;
  const column = pose.stamp + usize(dx) * COLUMN;
  store<u64>(column, load<u64>(column) | (FLOOR >> dy));
}

export function addArrival(kind: i32, orientation: i32, from: i32, dx: i32, dy: i32, earlier: i32, isFar: i32): void {
  const pose = poseOf(kind, orientation);
  const arrival = changetype<Arrival>(pose.arrivalsEnd);
  arrival.source = (from - orientation) * i32(POSE_LANES) - dx * i32(COLUMN);
  arrival.dy = dy;
  arrival.earlier = earlier;
  arrival.isFar = isFar;
  pose.arrivalsEnd += ARRIVAL;
}
