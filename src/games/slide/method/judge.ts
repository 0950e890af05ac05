import { OPPOSITE } from '../../../core/direction.ts';
import type { Judgement } from '../../../core/method.ts';
import type { Board } from '../board.ts';
import { formatBoard, parseGesture } from '../notation.ts';
import { problems } from '../problems.ts';
import { Distances, MAX_PAIR_CELLS } from './distances.ts';
import { goalOf } from './goals.ts';
import { movesLeft } from './legs.ts';
import { readPlay } from './reading.ts';

/** For each board of a play, the last time that the play was at the same one. */
function lastVisitsOf(boards: readonly Board[]): number[] {
  const keys = boards.map(formatBoard);
  const visits = new Map(keys.map((key, at) => [key, at]));
  return keys.map((key, at) => visits.get(key) ?? at);
}

/** Sets each move against the best way to finish the step that it served. A loop costs just its length. */
export function judge(boards: readonly Board[], moves: readonly string[]): Judgement {
  if (boards[0].tiles.length > MAX_PAIR_CELLS) throw problems.tooLargeToJudge({ max: MAX_PAIR_CELLS });
  const lastVisits = lastVisitsOf(boards);
  // The play is read without the stretches that came back to where they began.
  const times: number[] = [];
  for (let at = 0; at < boards.length; at = lastVisits[at] + 1) times.push(at);
  const taken = readPlay(times.map((at) => boards[at])).taken;
  const lastLeg =
    taken.flatMap(({ walk }) => walk.legs).findLast(({ from, to }) => from < to) ?? taken.at(-1)?.walk.legs[0];
  const lost: number[] = [];
  const better: (string | undefined)[] = [];
  const stages = taken.flatMap(({ step, walk }) => {
    const from = lost.length;
    for (const leg of walk.legs) {
      const [start, end] = [lost.length, leg === lastLeg ? moves.length : times[leg.to]];
      if (end <= start) continue;
      const distances = new Distances(boards[0], leg.task);
      const left = movesLeft(distances, boards.slice(start, end + 1));
      for (let at = start; at < end; at++) {
        lost.push(Math.max(0, 1 + left[at + 1 - start] - left[at - start]));
        if (lost[at] === 0) {
          better.push(undefined);
          continue;
        }
        const isAstray = !Number.isFinite(distances.from(boards[at]));
        const advice = isAstray ? OPPOSITE[parseGesture(moves[at - 1]).direction] : distances.way(boards[at])[0];
        // With the task done, the better move is the one that the player came back and made.
        const move = advice ?? moves[lastVisits[at]];
        better.push(move === moves[at] ? undefined : move);
      }
    }
    return lost.length > from ? { ...goalOf(boards[0], step), from, to: lost.length } : [];
  });
  return { lost, better, stages };
}
