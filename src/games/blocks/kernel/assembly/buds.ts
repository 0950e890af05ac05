// A bud is a placement that has been valued but not followed. Most never are, so it is one word and has no board:
// from the highest bit, its value (24 bits), the node that it grows from (20) and the placement (20).

/** One more than the most pieces that a search takes. */
export const LAYERS = 16;
const CAPACITY = 1 << 16;

let heaps: usize = 0;
const COUNTS = memory.data(4 * LAYERS, 4);

export function budOf(value: i32, parent: i32, move: i32): i64 {
  return (i64(value) << 40) | (i64(parent) << 20) | i64(move);
}

export function budValue(bud: i64): i32 {
  return i32(bud >> 40);
}

export function budParent(bud: i64): i32 {
  return i32(bud >> 20) & 0xfffff;
}

export function budMove(bud: i64): i32 {
  return i32(bud) & 0xfffff;
}

/** Each depth has a binary heap of them, the best first. */
function heapAt(depth: i32): usize {
  return heaps + usize(depth * CAPACITY * 8);
}

export function countBuds(depth: i32): i32 {
  return load<i32>(COUNTS + usize(4 * depth));
}

function setCount(depth: i32, count: i32): void {
  store<i32>(COUNTS + usize(4 * depth), count);
}

export function budAt(depth: i32, index: i32): i64 {
  return load<i64>(heapAt(depth) + usize(8 * index));
}

export function clearBuds(depth: i32): void {
  if (heaps === 0) heaps = heap.alloc(LAYERS * CAPACITY * 8);
  setCount(depth, 0);
}

export function pushBud(depth: i32, bud: i64): void {
  const buds = heapAt(depth);
  // The first half of a heap is a heap too, and on the whole the better half.
  let at = countBuds(depth) === CAPACITY ? CAPACITY / 2 : countBuds(depth);
  setCount(depth, at + 1);
  while (at > 0) {
    const above = load<i64>(buds + usize(8 * ((at - 1) >> 1)));
    if (above >= bud) break;
    store<i64>(buds + usize(8 * at), above);
    at = (at - 1) >> 1;
  }
  store<i64>(buds + usize(8 * at), bud);
}

export function popBud(depth: i32): i64 {
  const buds = heapAt(depth);
  const best = load<i64>(buds);
  const count = countBuds(depth) - 1;
  const last = budAt(depth, count);
  setCount(depth, count);
  let at = 0;
  for (let child = 1; child < count; child = 2 * at + 1) {
    child += i32(budAt(depth, child + 1) > budAt(depth, child));
    const below = budAt(depth, child);
    if (below <= last) break;
    store<i64>(buds + usize(8 * at), below);
    at = child;
  }
  store<i64>(buds + usize(8 * at), last);
  return best;
}
