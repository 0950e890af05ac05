// Deals boards whose fewest moves are proved to lie in a range. Work is counted, never timed, so a seed always gives
// the same board.
import type { Random } from '../../../core/random.ts';
import { type Board, cellDistance, GAP, type Size, solvedBoard, swapTiles } from '../board.ts';
import { scramble } from '../scramble.ts';
import { DepthFirst } from './depth-first.ts';
import { follow, neighboursOf, type Path, transpose } from './grid.ts';
import { PROVABLE_CELLS, Shelf, tableBytes } from './shelf.ts';
import type { Heuristic } from './tables.ts';

/** Limits on the positions searched: some seconds' worth in all. */
const MAX_POSITIONS = 100_000_000;
const MAX_POSITIONS_A_BOARD = 25_000_000;
const MAX_ATTEMPTS = 2000;
/** Each failed attempt makes the next try this many more changes to its board, up to a limit. */
const CLIMB_STEP = 8;
const MAX_CLIMB = 160;

interface Dealt {
  readonly board: Board;
  readonly par: number;
}

const shelf = new Shelf();

const between = (random: Random, min: number, max: number): number => min + random.below(max - min + 1);

/** Swaps pairs of tiles two at a time, which keeps the board solvable, and keeps the swaps that do not ease it. */
function climb(start: Board, steps: number, { assess }: Heuristic, random: Random): Board {
  const heightOf = (board: Board): number => assess(board).bounds.reduce((sum, bound) => sum + bound);
  const tiles = start.tiles.filter((tile) => tile !== GAP);
  let best = { board: start, height: heightOf(start) };
  for (let step = 0; step < steps; step++) {
    const [first, second, third] = random.shuffled(tiles);
    const board = swapTiles(swapTiles(best.board, first, second), second, third);
    const height = heightOf(board);
    if (height >= best.height) best = { board, height };
  }
  return best.board;
}

function prove(board: Board, { tables, assess }: Heuristic): { path?: Path; positions: number } {
  const start = assess(board);
  let positions = 0;
  for (let length = Math.max(...start.bounds); ; length += 2) {
    const pass = new DepthFirst(tables, start, length);
    let stop = pass.run();
    while (stop === 'tired' && positions + pass.positions < MAX_POSITIONS_A_BOARD) stop = pass.run();
    positions += pass.positions;
    if (stop !== 'exhausted') return { path: stop === 'solved' ? pass.path : undefined, positions };
  }
}

/** Solves ever harder scrambles until one is hard enough. If it is too hard, it is played part of the way home. */
function dealSmall(size: Size, min: number, max: number, random: Random): Dealt | undefined {
  const heuristic = shelf.take(size, size.width * size.height - 1, tableBytes(size));
  for (let attempt = 0, work = 0; attempt < MAX_ATTEMPTS && work < MAX_POSITIONS; attempt++) {
    const shuffled = scramble(size.width, size.height, String(random.nextUint32()));
    const board = climb(shuffled, (attempt * CLIMB_STEP) % MAX_CLIMB, heuristic, random);
    const { path, positions } = prove(board, heuristic);
    work += positions;
    if (!path || path.length < min) continue;
    const par = path.length <= max ? path.length : between(random, min, max);
    return { board: follow(board, path.slice(0, path.length - par)), par };
  }
  return undefined;
}

/** A walk that only takes tiles further from home is its own proof: no solution is shorter than their distances. */
function dealLarge(size: Size, min: number, max: number, random: Random): Dealt | undefined {
  const neighbours = neighboursOf(size);
  const distance = (tile: number, cell: number): number => cellDistance(size.width, cell, tile - 1);
  const solved = solvedBoard(size);
  // No board's distances add up to more than this.
  const furthest = solved.tiles.length * (size.width + size.height);
  const wanted = between(random, min, Math.max(min, Math.min(max, furthest)));
  const tiles = [...solved.tiles];
  const walk = [tiles.length - 1];
  let longest: Path = [];
  for (let step = 0; step < 100 * MAX_ATTEMPTS && longest.length < wanted; step++) {
    const gap = walk[walk.length - 1];
    const outward = neighbours[gap].filter((cell) => distance(tiles[cell], gap) > distance(tiles[cell], cell));
    if (outward.length > 0) {
      const cell = random.pick(outward);
      tiles[gap] = tiles[cell];
      walk.push(cell);
      if (walk.length - 1 > longest.length) longest = walk.slice(1);
      continue;
    }
    // A dead end: back out, mostly a little and now and then a long way.
    const back = 1 + random.below(random.below(50) === 0 ? walk.length - 1 : Math.min(8, walk.length - 1));
    for (let undone = 0; undone < back; undone++) {
      tiles[walk[walk.length - 1]] = tiles[walk[walk.length - 2]];
      walk.pop();
    }
  }
  return longest.length >= min ? { board: follow(solved, longest), par: longest.length } : undefined;
}

/** `min` is at least 1. */
export function dealWithPar(size: Size, min: number, max: number, random: Random): Dealt | undefined {
  const { width, height } = size;
  if (width * height > PROVABLE_CELLS) return dealLarge(size, min, max, random);
  if (width <= height) return dealSmall(size, min, max, random);
  const dealt = dealSmall({ width: height, height: width }, min, max, random);
  return dealt && { board: transpose(dealt.board), par: dealt.par };
}
