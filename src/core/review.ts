import { playMoves } from './check.ts';
import type { PuzzleRules } from './game.ts';
import type { PlayedStage, WholeMethod } from './method.ts';
import { type Bounds, type Finding, isOpen, PlayBounds } from './play-bounds.ts';
import { problems } from './problems.ts';
import type { Answer } from './solver.ts';

const MAX_REVIEWED_MOVES = 10_000;
/** Each review is as long as the play, so a long play yields one only after several searches. */
const MOST_REVIEWS = 100;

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
  /** In a review by a method, whose moves are judged within these. Its distances are by the method too. */
  readonly stages?: readonly PlayedStage[];
}

export interface ReviewRequest<State> {
  readonly start: State;
  /** Gestures from a record, or a written solution's moves. */
  readonly moves: readonly string[];
  readonly metric: string;
  /** Solves in `metric`, with no `lastMove`. `line` leads from the start to `state`. */
  solve(state: State, line: readonly string[]): Promise<Answer>;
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

function findingOf(answer: Answer, counted: (line: readonly string[]) => string[]): Finding {
  if (!('moves' in answer)) return { least: answer.status === 'unsolvable' ? Number.POSITIVE_INFINITY : 0, way: [] };
  return { least: answer.status === 'optimal' ? answer.length : 0, way: counted(answer.moves) };
}

function countedIn(rules: PuzzleRules, metric: string, line: readonly string[]): string[] {
  const moves = rules.parseMoves(rules.formatMoves(line));
  return rules.join?.(moves, metric) ?? moves.flatMap((move) => rules.split?.(move, metric) ?? move);
}

function playOut<State>(
  rules: PuzzleRules<State>,
  { start, moves, metric }: Omit<ReviewRequest<State>, 'solve'>,
): { states: State[]; moves: string[] } {
  const line = countedIn(rules, metric, moves);
  if (line.length > MAX_REVIEWED_MOVES) throw problems.tooLongToReview({ max: MAX_REVIEWED_MOVES });
  const states = [start, ...playMoves(rules, start, line)];
  return { states, moves: line.slice(0, states.length - 1) };
}

/** Compares each move with the best way to finish its stage. Throws a `Problem` for an illegal move. */
export function reviewByMethod<State>(
  rules: PuzzleRules<State>,
  method: WholeMethod<State>,
  play: Pick<ReviewRequest<State>, 'start' | 'moves'>,
): Review<State> {
  const { states, moves } = playOut(rules, { ...play, metric: rules.metrics[0] });
  const rest = method.solve(states[moves.length]);
  if (rest.status === 'unsolvable') {
    const positions = states.map((state) => ({ state, status: rest.status }));
    return { moves, positions, lost: moves.map(() => null), best: null, exact: true, pending: 0, stages: [] };
  }
  const { lost, better, stages } = method.judge(states, moves);
  const distances = states.map(() => 0);
  distances[moves.length] = rest.stages.flatMap((stage) => stage.moves).length;
  for (let at = moves.length - 1; at >= 0; at--) distances[at] = distances[at + 1] + 1 - lost[at];
  const positions = states.map((state, at) => ({
    state,
    status: 'found' as const,
    distance: distances[at],
    better: better[at],
  }));
  return { moves, positions, lost, best: distances[0], exact: true, pending: 0, stages };
}

/**
 * Compares a play with the best at every move. It yields at once, and again as searches end; to cancel, stop asking.
 * Throws a `Problem` for an illegal move.
 */
export async function* reviewPlay<State>(
  rules: PuzzleRules<State>,
  { solve, ...play }: ReviewRequest<State>,
): AsyncGenerator<Review<State>, void> {
  const counted = (line: readonly string[]): string[] => countedIn(rules, play.metric, line);
  const { states, moves } = playOut(rules, play);
  const bounds = new PlayBounds(
    moves,
    states.map((state) => rules.outcome(state) === 'won'),
  );
  const findings = new Map<unknown, Finding>();
  const searchesPerReview = Math.ceil(states.length / MOST_REVIEWS);

  yield reviewOf(states, moves, bounds.all);
  for (let at = bounds.next(), searches = 0; at >= 0; searches++) {
    // A position that the play comes back to is searched once.
    const key = rules.stateKey?.(states[at]) ?? at;
    const finding = findings.get(key) ?? findingOf(await solve(states[at], moves.slice(0, at)), counted);
    findings.set(key, finding);
    bounds.learn(at, finding);
    at = bounds.next();
    if (at < 0 || searches % searchesPerReview === 0) yield reviewOf(states, moves, bounds.all);
  }
}
