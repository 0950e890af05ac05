// Cuts a solve into its rows and columns, in the order in which the player finished them.
import { applyEntry, beginHistory, type Moment } from '../../../core/history.ts';
import { isMove, REDO } from '../../../core/log.ts';
import type { PlayRecord } from '../../../core/record.ts';
import { type Board, GAP, sourceCell } from '../board.ts';
import { isFinished, openPart, type Step } from '../method/steps.ts';
import { parseGesture } from '../notation.ts';
import { slide } from '../rules.ts';
import { follow } from '../solve/grid.ts';

/** A wait is a pause if it is this long, and `PAUSE_RATIO` times the solve's usual wait between two pushes. */
const SHORTEST_PAUSE = 300;
const PAUSE_RATIO = 3;

/** A row, a column, or the last few tiles. */
export interface Stretch extends Step {
  /** Where it began, and the cells that were finished by then. */
  readonly board: Board;
  readonly done: readonly number[];
  /** How many tiles had moved before it, and how many it moved. */
  readonly from: number;
  readonly stm: number;
}

export interface Split extends Stretch {
  readonly milliseconds: number;
  readonly pauses: number;
  /** The milliseconds that its pauses took. */
  readonly paused: number;
}

/** The cell that the gap goes to, for each tile that moves. */
function pathOf(start: Board, moves: readonly string[]): number[] {
  const path: number[] = [];
  let gap = start.tiles.indexOf(GAP);
  for (const { direction, count } of moves.map(parseGesture)) {
    for (let tile = 0; tile < count; tile++) {
      gap = sourceCell(start, gap, direction);
      path.push(gap);
    }
  }
  return path;
}

/**
 * After how many steps of `path` these cells first stand finished, and go on to be so for most of the time. So a line
 * that was whole by chance does not count, and a short cut through a finished one does not reopen it.
 */
function finishOf(start: Board, path: readonly number[], cells: readonly number[]): number {
  const [tiles, wanted] = [[...start.tiles], new Set(cells)];
  let wrong = cells.filter((cell) => tiles[cell] !== cell + 1).length;
  let gap = tiles.indexOf(GAP);
  const areWhole = [wrong === 0];
  for (const cell of path) {
    const home = tiles[cell] - 1;
    if (wanted.has(home)) wrong += Number(cell === home) - Number(gap === home);
    [tiles[gap], tiles[cell], gap] = [tiles[cell], GAP, cell];
    areWhole.push(wrong === 0);
  }
  let [finish, balance] = [path.length, 0];
  for (let at = path.length; at >= 0; at--) {
    balance += areWhole[at] ? 1 : -1;
    if (areWhole[at] && balance > 0) finish = at;
  }
  return finish;
}

/** Together they hold every move. A play that is not won ends with the stretch that it was in. */
export function stretchesOf(start: Board, moves: readonly string[]): Stretch[] {
  const path = pathOf(start, moves);
  const stretches: Stretch[] = [];
  for (let board = start, done: number[] = [], from = 0; ; ) {
    const rest = path.slice(from);
    const { lines, last } = openPart(board, done);
    if (last) return [...stretches, { ...last, board, done, from, stm: rest.length }];
    const [next] = lines
      .map((line) => ({ cells: line.cells, line, board, done, from, stm: finishOf(board, rest, line.cells) }))
      .sort((one, other) => one.stm - other.stm);
    stretches.push(next);
    board = follow(board, rest.slice(0, next.stm));
    if (!isFinished(board, next)) return stretches;
    done = [...done, ...next.cells];
    from += next.stm;
  }
}

/** The pushes that were not undone or restarted away, each with the time since their line began. */
function timedLine(record: PlayRecord): { move: string; time: number }[] {
  let history = beginHistory(slide, slide.start(record));
  const times = new Map<Moment<Board>, number>();
  for (const entry of record.logs[0]) {
    const [time, action] = entry;
    history = applyEntry(slide, history, entry).history;
    if (isMove(action) || action === REDO) times.set(history.now, time - history.now.since);
  }
  const line = [];
  for (let at: Moment<Board> | undefined = history.now; at?.move !== undefined; at = at.before) {
    line.push({ move: at.move, time: times.get(at) ?? 0 });
  }
  return line.reverse();
}

export interface Splits {
  /** The milliseconds before the first move, where the clock starts at the first sight of the scramble. */
  readonly looking: number;
  readonly splits: readonly Split[];
}

/** The times add up to the solve's. Moves that were undone count as a wait before the one that took their place. */
export function splitsOf(record: PlayRecord): Splits {
  const line = timedLine(record);
  const waits = line.map(({ time }, at) => time - (line[at - 1]?.time ?? time));
  const usual = waits.slice(1).sort((one, other) => one - other)[(waits.length - 2) >> 1] ?? 0;
  const shortestPause = Math.max(SHORTEST_PAUSE, PAUSE_RATIO * usual);
  // The tiles of one push move together, so only the first is waited for.
  const byTile = line.flatMap(({ move }, at) => Array<number>(parseGesture(move).count).fill(0).with(0, waits[at]));
  const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
  const moves = line.map(({ move }) => move);
  const splits = stretchesOf(slide.start(record), moves).map((stretch) => {
    const own = byTile.slice(stretch.from, stretch.from + stretch.stm);
    const pauses = own.filter((wait) => wait >= shortestPause);
    return { ...stretch, milliseconds: sum(own), pauses: pauses.length, paused: sum(pauses) };
  });
  return { looking: line[0]?.time ?? 0, splits };
}
