import type { GameEvent, PuzzleRules } from './game.ts';
import { ASSIST, isMove, type LogEntry, PAUSE, REDO, RESTART, UNDO } from './log.ts';
import { excerpt } from './problem.ts';
import { problems } from './problems.ts';

/** A position in a puzzle's undo chain. Moments share their past, so unlimited undo costs one state a move. */
export interface Moment<State> {
  readonly state: State;
  /** The move that led here. The start and a restart have none. */
  readonly move?: string;
  /** Where undo leads. */
  readonly before?: Moment<State>;
  /** The length of the surviving line, in each metric. */
  readonly lengths: Readonly<Record<string, number>>;
  /** The log time at which this line began: 0, or the time of its restart. */
  readonly since: number;
}

interface Undone<State> {
  readonly moment: Moment<State>;
  readonly rest?: Undone<State>;
}

export interface History<State> {
  readonly start: Moment<State>;
  readonly now: Moment<State>;
  readonly undone?: Undone<State>;
}

export interface HistoryStep<State, Event> {
  readonly history: History<State>;
  readonly events: readonly Event[];
}

export function beginHistory<State>(rules: PuzzleRules<State>, state: State): History<State> {
  const start = { state, since: 0, lengths: Object.fromEntries(rules.metrics.map((metric) => [metric, 0])) };
  return { start, now: start };
}

/** Applies one log entry. Live play and loading both come through here, so they cannot disagree. */
export function applyEntry<State, Event extends GameEvent>(
  rules: PuzzleRules<State, Event>,
  history: History<State>,
  [time, action]: LogEntry,
): HistoryStep<State, Event> {
  const { start, now, undone } = history;
  const isOpen = rules.outcome(now.state) !== 'won';
  if (isOpen && isMove(action)) {
    const { state, events } = rules.apply(now.state, action);
    const lengths = Object.fromEntries(
      rules.metrics.map((metric) => [metric, now.lengths[metric] + rules.cost(action, now.move, metric)]),
    );
    return { history: { start, now: { state, move: action, before: now, lengths, since: now.since } }, events };
  }
  const quietly = (next: History<State>) => ({ history: next, events: [] });
  if (isOpen) {
    if (action === ASSIST || action === PAUSE) return quietly(history);
    if (action === RESTART) return quietly({ start, now: { ...start, before: now, since: time } });
    if (action === UNDO && now.before)
      return quietly({ start, now: now.before, undone: { moment: now, rest: undone } });
    if (action === REDO && undone) return quietly({ start, now: undone.moment, undone: undone.rest });
  }
  throw problems.impossibleEntry({ action: excerpt(action) });
}

/** The moves from the start to `moment`, without those undone or restarted away. */
export function survivingLine(moment: Moment<unknown>): string[] {
  const moves: string[] = [];
  for (let at: Moment<unknown> | undefined = moment; at?.move !== undefined; at = at.before) moves.push(at.move);
  return moves.reverse();
}
