import { playMoves } from './check.ts';
import type { PuzzleRules } from './game.ts';
import { problems } from './problems.ts';
import type { Answer } from './solver.ts';

const MAX_REVIEWED_MOVES = 10_000;

export interface ReviewedPosition<State> {
  readonly state: State;
  /** As a solver's answer: `optimal` and `unsolvable` are proved, and `found` is an estimate. */
  readonly status: Answer['status'] | 'pending';
  /** The length of the shortest known way to the goal. Until it is `optimal`, the truth may be lower. */
  readonly distance?: number;
  /** The first move of that way, where it beats the move that was played. */
  readonly better?: string;
  /** What the move played here seems to have lost, where that is unproved but a search solved both sides of it. */
  readonly roughLoss?: number;
}

export interface Review<State = unknown> {
  /** The play as its metric counts it, so that each of these counts once. */
  readonly moves: readonly string[];
  /** One more than the moves: `positions[n]` is where `moves[n]` was played. */
  readonly positions: readonly ReviewedPosition<State>[];
  /** For each move, 1 + the optimum after it - the optimum before it; null unless both are proved numbers. */
  readonly lost: readonly (number | null)[];
  /** The shortest known solution of the puzzle. */
  readonly best: number | null;
  /** Whether every position is proved. */
  readonly exact: boolean;
  /** The index of the move proved to have made the puzzle unwinnable. */
  readonly fatal?: number;
  /** How many positions are still `pending`. The last review has none. */
  readonly pending: number;
}

export interface ReviewRequest<State> {
  readonly start: State;
  /** Gestures from a record, or a written solution's moves. */
  readonly moves: readonly string[];
  readonly metric: string;
  /** Solves in `metric`, with no `lastMove`. `line` leads from the start to `state`. */
  solve(state: State, line: readonly string[]): Promise<Answer>;
}

/** What is known of a position's distance from the goal: it is from `least` to `most`, which may be infinite. */
interface Bounds {
  least: number;
  most: number;
  /** The first move of the way that takes `most`. */
  way?: string;
  searched: boolean;
  /** Whether a search found a way from here. Otherwise `most` is only the rest of the play, and may be far out. */
  isSolved?: boolean;
}

const isOpen = ({ least, most, searched }: Bounds): boolean => least < most && !searched;

/** One move joins neighbours, so neither is more than one further from the goal than the one after it. */
function tighten(bounds: readonly Bounds[], moves: readonly string[]): void {
  for (let at = moves.length - 1; at >= 0; at--) {
    const most = bounds[at + 1].most + 1;
    if (most <= bounds[at].most) Object.assign(bounds[at], { most, way: moves[at] });
  }
  for (let at = 1; at <= moves.length; at++) bounds[at].least = Math.max(bounds[at].least, bounds[at - 1].least - 1);
}

/** A solution also serves the later positions, for as long as the play followed it. */
function noteSolution(bounds: readonly Bounds[], moves: readonly string[], from: number, way: readonly string[]): void {
  for (let step = 0; step < way.length; step++) {
    const most = way.length - step;
    bounds[from + step].isSolved = true;
    if (most < bounds[from + step].most) Object.assign(bounds[from + step], { most, way: way[step] });
    if (way[step] !== moves[from + step]) return;
  }
}

/**
 * The start comes first, since it settles a perfect play alone. Then the open stretch nearest the goal, where searches
 * are quick, is halved: bounds that meet across a half prove all of it without a search.
 */
function nextToSearch(bounds: readonly Bounds[]): number {
  if (isOpen(bounds[0])) return 0;
  const last = bounds.findLastIndex(isOpen);
  let first = last;
  while (first > 0 && isOpen(bounds[first - 1])) first--;
  return (first + last) >> 1;
}

function statusOf({ least, most, searched }: Bounds): ReviewedPosition<unknown>['status'] {
  if (least >= most) return Number.isFinite(most) ? 'optimal' : 'unsolvable';
  if (!searched) return 'pending';
  return Number.isFinite(most) ? 'found' : 'unknown';
}

function roughLoss(before: Bounds, after: Bounds): number | undefined {
  const unproved = [before, after].filter((known) => statusOf(known) !== 'optimal');
  return unproved.length > 0 && unproved.every(({ isSolved }) => isSolved) ? 1 + after.most - before.most : undefined;
}

function reviewOf<State>(states: readonly State[], moves: readonly string[], bounds: readonly Bounds[]): Review<State> {
  const positions = bounds.map((known, at) => ({
    state: states[at],
    status: statusOf(known),
    distance: Number.isFinite(known.most) ? known.most : undefined,
    better: at < moves.length && known.way !== moves[at] ? known.way : undefined,
    roughLoss: at < moves.length ? roughLoss(known, bounds[at + 1]) : undefined,
  }));
  const isOptimal = (at: number): boolean => positions[at].status === 'optimal';
  const fatal = positions.findIndex(({ status }) => status === 'unsolvable') - 1;
  return {
    moves,
    positions,
    lost: moves.map((_, at) => (isOptimal(at) && isOptimal(at + 1) ? 1 + bounds[at + 1].most - bounds[at].most : null)),
    best: positions[0].distance ?? null,
    exact: bounds.every(({ least, most }) => least >= most),
    fatal: positions[fatal]?.distance === undefined ? undefined : fatal,
    pending: bounds.filter(isOpen).length,
  };
}

/**
 * Compares a play with the best at every move. It yields at once, and again after each search; to cancel, stop asking.
 * Throws a `Problem` for an illegal move.
 */
export async function* reviewPlay<State>(
  rules: PuzzleRules<State>,
  { start, moves: played, metric, solve }: ReviewRequest<State>,
): AsyncGenerator<Review<State>, void> {
  const counted = (line: readonly string[]): string[] =>
    rules.parseMoves(rules.formatMoves(line)).flatMap((move) => rules.split?.(move, metric) ?? move);
  const line = counted(played);
  if (line.length > MAX_REVIEWED_MOVES) throw problems.tooLongToReview({ max: MAX_REVIEWED_MOVES });
  const states = [start, ...playMoves(rules, start, line)];
  const moves = line.slice(0, states.length - 1);
  const bounds = states.map((state): Bounds => {
    const isWon = rules.outcome(state) === 'won';
    return { least: isWon ? 0 : 1, most: isWon ? 0 : Number.POSITIVE_INFINITY, searched: false };
  });

  for (;;) {
    tighten(bounds, moves);
    yield reviewOf(states, moves, bounds);
    const at = nextToSearch(bounds);
    if (at < 0) return;
    const answer = await solve(states[at], moves.slice(0, at));
    bounds[at].searched = true;
    if (answer.status === 'unsolvable') bounds[at].least = Number.POSITIVE_INFINITY;
    if (answer.status === 'optimal') bounds[at].least = answer.length;
    if ('moves' in answer) noteSolution(bounds, moves, at, counted(answer.moves));
  }
}
