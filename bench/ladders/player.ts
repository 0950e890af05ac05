import type { Random } from '../../src/core/random.ts';

/** A puzzle as a simulated player meets it. Equal positions must be the same value. */
export interface Maze<Position> {
  readonly start: Position;
  next(position: Position): readonly Position[];
  isWon(position: Position): boolean;
  /** How far the goal looks. */
  looks(position: Position): number;
  /** The moves after which a player gives up for good. */
  readonly limit: number;
  /** Where a move can spoil the puzzle for good: about how many a player makes before starting again. */
  readonly patience?: number;
}

/** How much further off the goal looks from a position, for each time that the player has been there. */
const TIRING = 2;

/** The positions within `sight` moves, each with the one that it is reached from. The nearest come first. */
function inSight<Position>(maze: Maze<Position>, from: Position, sight: number): Map<Position, Position> {
  const seen = new Map([[from, from]]);
  let layer = [from];
  for (let depth = 0; depth < sight; depth++) {
    const further: Position[] = [];
    for (const position of layer) {
      for (const next of maze.next(position)) {
        if (seen.has(next)) continue;
        seen.set(next, position);
        if (maze.isWon(next)) return seen;
        further.push(next);
      }
    }
    layer = further;
  }
  return seen;
}

/**
 * The moves that a player takes who sees `sight` moves ahead, and walks to what looks best from there. A position looks
 * worse for each time that they have stood on it, which is all that gets them out of a blind alley.
 */
export function movesTaken<Position>(maze: Maze<Position>, sight: number, random: Random): number {
  const { limit } = maze;
  const visits = new Map([[maze.start, 1]]);
  const appeal = (position: Position): number =>
    maze.isWon(position)
      ? Number.POSITIVE_INFINITY
      : random.below(100) / 100 - maze.looks(position) - TIRING * (visits.get(position) ?? 0);
  let here = maze.start;
  let moves = 0;
  while (moves < limit && !maze.isWon(here)) {
    const seen = inSight(maze, here, sight);
    seen.delete(here);
    let [chosen, best] = [here, Number.NEGATIVE_INFINITY];
    for (const position of seen.keys()) {
      const value = appeal(position);
      if (value > best) [chosen, best] = [position, value];
    }
    for (let step = chosen; step !== here; step = seen.get(step) ?? here) {
      visits.set(step, (visits.get(step) ?? 0) + 1);
      moves++;
    }
    const startsAgain =
      chosen === here || (maze.patience && !maze.isWon(chosen) && random.below(maze.patience) < sight);
    if (startsAgain) moves++;
    here = startsAgain ? maze.start : chosen;
  }
  return Math.min(moves, limit);
}
