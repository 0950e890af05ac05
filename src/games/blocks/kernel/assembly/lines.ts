import { budAt, budMove, budValue, countBuds, LAYERS } from './buds';
import { known } from './pieces';
import { TOP_OUT } from './position';
import { isDropped, NONE, nodeAt, nodes } from './tree';

/** A line's record: its value, its length, and its placements. */
const RECORD: usize = 4 * (2 + LAYERS);

/** Lines are compared as if each were played to the end, so a shorter one counts as having topped out. */
function standingOf(index: i32): i32 {
  return nodeAt(index).outlook + TOP_OUT * nodeAt(index).reach;
}

/** Links each first placement to the end of its best line. */
function findEnds(): void {
  for (let index = 1; index < nodes; index++) nodeAt(index).link = index;
  for (let index = nodes - 1; index > 0; index--) {
    const node = nodeAt(index);
    if (node.depth === 1 || isDropped(node)) continue;
    const parent = nodeAt(node.parent);
    if (standingOf(node.link) > standingOf(parent.link)) parent.link = node.link;
  }
}

/** Writes a record for each first placement, and counts them. Lines are meant to have `pieces` placements. */
export function listLines(list: usize, pieces: i32): i32 {
  const whole = TOP_OUT * min(pieces, known);
  let record = list;
  findEnds();
  for (let index = 1; index < nodes; index++) {
    if (nodeAt(index).depth !== 1 || isDropped(nodeAt(index))) continue;
    const end = nodeAt(nodeAt(index).link);
    store<i32>(record, standingOf(nodeAt(index).link) - whole);
    store<i32>(record, end.reach, 4);
    if (end.sequel !== NONE) store<i32>(record + usize(4 * end.depth), end.sequel, 8);
    for (let node = end; node.depth > 0; node = nodeAt(node.parent))
      store<i32>(record + usize(4 * node.depth), node.move, 4);
    record += RECORD;
  }
  for (let index = 0; index < countBuds(1); index++) {
    store<i32>(record, budValue(budAt(1, index)) + TOP_OUT - whole);
    store<i32>(record, 1, 4);
    store<i32>(record, budMove(budAt(1, index)), 8);
    record += RECORD;
  }
  return i32((record - list) / RECORD);
}
