// Closes in on the shortest solution from both sides: ever wider beams shorten the best one known, and exhaustive
// passes raise the length that it must have. When the two meet it is proved, often without the last and dearest pass.
import type { Budget } from '../../../core/solver.ts';
import type { Board } from '../board.ts';
import { Beams } from './beams.ts';
import { construct } from './construct.ts';
import type { Path } from './grid.ts';
import { Meeting } from './meet.ts';
import { isWorthSharing, type PassTask, runPass, runSharedPass } from './pass.ts';
import { PROVABLE_CELLS } from './shelf.ts';
import type { Heuristic } from './tables.ts';

/** About how many times more positions a pass of IDA* takes than the one before. */
const GROWTH = 6;
const POSITIONS_A_MILLISECOND = 10_000;
/** A pass of so few positions is always worth trying. */
const CHEAP_PASS = 3000;
/** A beam is tried before a pass that would take this many times its positions. */
const BEAM_SHARE = 5;
/** On a board too large to prove, a pass in runs is tried only after one of fewer positions than this. */
const SMALL_MEETING = 200_000;

export interface Result {
  readonly path: Path;
  readonly proved: boolean;
}

export async function searchWithoutTables(board: Board, budget: Budget, known?: Path): Promise<Result> {
  const beams = new Beams(board, 'stm', budget);
  const first = known ?? construct(board);
  beams.offer(first);
  while (beams.width > 0 && beams.timeLeft > 0) await beams.widenFreely();
  return { path: beams.best ?? first, proved: false };
}

export async function searchWithTables(
  board: Board,
  budget: Budget,
  heuristic: Heuristic,
  known?: Path,
): Promise<Result> {
  const { now, threads } = budget;
  const { tables } = heuristic;
  const beams = new Beams(board, 'stm', budget, heuristic);
  const start = heuristic.assess(board);
  const runHere = (task: PassTask) => runPass(task, now, (more) => beams.report(more));
  const speed = POSITIONS_A_MILLISECOND * (1 + (threads?.count ?? 0));
  beams.offer(known);

  let least = Math.max(...start.bounds);
  let nextPass = GROWTH;
  while (least < beams.length && beams.timeLeft > 0) {
    // Past the cheap passes, only the one just short of the best solution is needed.
    const length = nextPass < CHEAP_PASS ? least : beams.length - 2;
    const positions = nextPass * GROWTH ** ((length - least) / 2);
    const isHopeful =
      nextPass < CHEAP_PASS || board.tiles.length <= PROVABLE_CELLS || positions < speed * beams.timeLeft;
    if (beams.width > 0 && !isHopeful) await beams.widenFreely();
    else if (beams.width > 0 && positions > BEAM_SHARE * beams.width * least) beams.widen();
    else if (!isHopeful) break;
    else {
      beams.report();
      const task = { tables, start, length: Number.isFinite(length) ? length : least, milliseconds: beams.timeLeft };
      const isShared = threads && isWorthSharing(tables, positions);
      const pass = isShared ? await runSharedPass(task, threads, runHere) : runHere(task);
      beams.positions += pass.positions;
      beams.offer(pass.path);
      if (pass.exhausted) [least, nextPass] = [task.length + 2, GROWTH * pass.positions];
    }
  }
  return { path: beams.best ?? construct(board), proved: least === beams.length };
}

/** The fewest runs, starting from a solution that is `known`. */
export async function searchInRuns(board: Board, budget: Budget, known: Path, heuristic?: Heuristic): Promise<Result> {
  const half = { ...budget, bytes: budget.bytes / 2 };
  const beams = new Beams(board, 'mtm', half, heuristic);
  const meeting = new Meeting(board, half.bytes, () => beams.timeLeft <= 0);
  beams.offer(known);

  let least = 0;
  let lastPass = 0;
  while (least < beams.length && beams.timeLeft > 0) {
    const isHopeful = board.tiles.length <= PROVABLE_CELLS || lastPass < SMALL_MEETING;
    if (beams.width > 0 && !isHopeful) await beams.widenFreely();
    else if (beams.width > 0 && lastPass > Math.max(CHEAP_PASS, BEAM_SHARE * beams.width * least)) beams.widen();
    else if (!isHopeful) break;
    else {
      beams.report();
      const { path, exhausted, positions } = meeting.pass(least);
      beams.positions += positions;
      beams.offer(path);
      lastPass = positions;
      if (exhausted) least++;
    }
  }
  return { path: beams.best ?? known, proved: least === beams.length };
}
