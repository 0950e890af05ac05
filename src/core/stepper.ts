import type { PuzzleRules, Rules, Setup, Step, TimedRules } from './game.ts';
import { applyEntry, beginHistory, type History } from './history.ts';
import type { LogEntry } from './log.ts';
import { applyTimedEntry } from './replay.ts';

/** Follows a log as it grows, for code that need not know which kind of game it is. A puzzle's view is its history. */
export interface Stepper<View = unknown> {
  start(setup: Setup): View;
  enter(view: View, entry: LogEntry): Step<View>;
  wait(view: View, time: number): Step<View>;
  isOver(view: View): boolean;
}

export function puzzleStepper<State>(rules: PuzzleRules<State>): Stepper<History<State>> {
  return {
    start: (setup) => beginHistory(rules, rules.start(setup)),
    enter(view, entry) {
      const { history, events } = applyEntry(rules, view, entry);
      return { state: history, events };
    },
    wait: (view) => ({ state: view, events: [] }),
    isOver: ({ now }) => rules.outcome(now.state) === 'won',
  };
}

function timedStepper<State>(rules: TimedRules<State>): Stepper<State> {
  return {
    start: rules.start,
    enter: (view, entry) => applyTimedEntry(rules, view, entry),
    wait: rules.advance,
    isOver: (view) => rules.outcome(view) !== 'playing',
  };
}

export const stepperOf = (rules: Rules): Stepper =>
  rules.kind === 'puzzle' ? puzzleStepper(rules) : timedStepper(rules);
