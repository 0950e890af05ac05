import { boardBytes } from './board';
import { findPlacements, place } from './placements';
import { explore } from './reach';

/** Counts the ways to place `pieces` pieces in turn. `kinds` has three bits for each, and `scratch` is room to work in. */
export function countSequences(board: usize, kinds: i32, pieces: i32, scratch: usize): f64 {
  if (pieces === 1) return explore(board, kinds & 7);
  const list = scratch + boardBytes;
  const end = list + 4 * usize(findPlacements(board, kinds & 7, list));
  const rest = kinds >> 3;
  let count: f64 = 0;
  for (let at = list; at < end; at += 4) {
    place(board, load<i32>(at), scratch);
    count += pieces === 2 ? explore(scratch, rest & 7) : countSequences(scratch, rest, pieces - 1, (end + 15) & ~15);
  }
  return count;
}
