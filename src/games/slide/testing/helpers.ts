import { stateAfter } from '../../../core/game.ts';
import { Random } from '../../../core/random.ts';
import { type Answer, type Budget, MEGABYTE } from '../../../core/solver.ts';
import { type Board, isSolved, solvedBoard } from '../board.ts';
import { slide } from '../rules.ts';
import { follow, neighboursOf } from '../solve/grid.ts';

export const STM = { metric: 'stm' };

/** Its clock stands still, so only a proof or the widest beam ends a search. */
export const ENDLESS: Budget = { milliseconds: 1, bytes: 128 * MEGABYTE, now: () => 0 };

/** Runs out after its clock has been read so many times, which makes a search the same on any machine. */
export function budgetOfTicks(ticks: number, bytes = ENDLESS.bytes): Budget {
  let time = 0;
  return { milliseconds: ticks, bytes, now: () => time++ };
}

export const play = (board: Board, moves: readonly string[]): Board => stateAfter(slide, board, moves);

/** Throws unless the answer's moves solve the board under the rules, in the length that it states. */
export function verified(board: Board, answer: Answer): Extract<Answer, { moves: unknown }> {
  if (!('moves' in answer)) throw new Error(`The solver answered ${answer.status}`);
  if (answer.length !== answer.moves.length || !isSolved(play(board, answer.moves))) {
    throw new Error(`${answer.moves.join('')} does not solve ${slide.position(board)} in ${answer.length}`);
  }
  return answer;
}

/** Every board that can be solved and its fewest moves, nearest first, by a plain breadth-first search from home. */
export function reachable(
  width: number,
  height: number,
  home = solvedBoard({ width, height }),
  metric = 'stm',
): { board: Board; distance: number }[] {
  const found = [{ board: home, distance: 0 }];
  const seen = new Set([String.fromCharCode(...home.tiles)]);
  for (const { board, distance } of found) {
    for (const step of [-width, width, -1, 1]) {
      let { tiles } = board;
      for (let gap = tiles.indexOf(0), moved = 0; moved === 0 || metric === 'mtm'; gap += step, moved++) {
        const cell = gap + step;
        const leavesRow = Math.abs(step) === 1 && Math.floor(cell / width) !== Math.floor(gap / width);
        if (cell < 0 || cell >= width * height || leavesRow) break;
        tiles = tiles.with(gap, tiles[cell]).with(cell, 0);
        const key = String.fromCharCode(...tiles);
        if (seen.has(key)) continue;
        seen.add(key);
        found.push({ board: { width, height, tiles }, distance: distance + 1 });
      }
    }
  }
  return found;
}

/** Every width and height from 2 to 10. */
export const ALL_SIZES = Array.from(
  { length: 81 },
  (_, index) => [2 + (index % 9), 2 + Math.floor(index / 9)] as const,
);

/** The board after a random walk from home that never steps straight back. */
export function wander(width: number, height: number, steps: number, seed: string): Board {
  const random = Random.fromSeed(seed);
  const neighbours = neighboursOf({ width, height });
  const walk = [width * height - 1];
  while (walk.length <= steps) {
    walk.push(random.pick(neighbours[walk[walk.length - 1]].filter((cell) => cell !== walk.at(-2))));
  }
  return follow(solvedBoard({ width, height }), walk.slice(1));
}
