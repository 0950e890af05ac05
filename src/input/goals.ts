// A file may say which board its puzzles are to be solved to: beside each, or as a board with a title such as "Goal".
import { attempt, excerpt, Problem } from '../core/problem.ts';
import { headingOf } from './columns.ts';
import type { Dialect } from './dialect.ts';
import type { Entry, Reading } from './entry.ts';
import { problems } from './problems.ts';

const GOAL =
  /^(the )?(goal|target)(?![a-z])\D*$|^(goal|target|end|final|solved|desired)[ _-]?(state|board|pos|conf)|^(目标|目標)\D*$|^(最终|终止|结束)(状态|局面|盘面)/;
/** By itself such a word may as well name a last level. */
const END = /^(end|final|finish|to|终点)$/;
const START = /^(the )?(start|initial|begin|from|初始|起始|起点)/;
/** A number or a few words are no board, but many numbers are one with a slip in it. */
const MANY_NUMBERS = /^\W*(\d+\W+){3}/;

/** The index of each name that calls its board the goal: of headings, fields or titles. */
export function findGoals(written: readonly string[]): number[] {
  const names = written.map(headingOf);
  const hasStart = names.some((name) => START.test(name));
  return names.flatMap((name, at) => (GOAL.test(name) || (hasStart && END.test(name)) ? at : []));
}

/** The strict text of a goal, or why it cannot be read. Nothing, if `stated` is not meant as a board. */
export function readGoal(dialect: Dialect, stated: string | undefined): string | Problem | undefined {
  if (!stated || !dialect.isSolved) return undefined;
  const goal = attempt(() => dialect.read(stated));
  if (!(goal instanceof Problem)) return goal.puzzle;
  return MANY_NUMBERS.test(stated) ? problems.badGoal(goal.text) : undefined;
}

/** The reading with a goal, unless it has one of its own. */
export function withGoal(reading: Reading, goal: string | Problem | undefined): Reading {
  if (goal === undefined || 'problem' in reading || reading.goal) return reading;
  return goal instanceof Problem ? { problem: goal, title: reading.title } : { ...reading, goal };
}

/**
 * A board that is titled as a goal is no puzzle. One goal serves every puzzle. Of several, each serves those below it if
 * the file begins with one, and those above it if it ends with one.
 */
export function withTitledGoals(dialect: Dialect, entries: Entry[]): Entry[] {
  const goals = findGoals(entries.map(({ title = '' }) => title)).map((at) => entries[at]);
  if (!dialect.isSolved || goals.length === 0 || goals.length === entries.length) return entries;
  const texts = new Map<Entry, string>();
  for (const goal of goals) {
    if ('problem' in goal) return [{ line: goal.line, problem: problems.badGoal(goal.problem.text) }];
    texts.set(goal, goal.puzzle);
  }
  const [leads, follows] = [goals[0] === entries[0], goals.at(-1) === entries.at(-1)];
  const inOrder = leads ? entries : entries.toReversed();
  const isUnclear = leads === follows || inOrder.some((entry, at) => texts.has(entry) && texts.has(inOrder[at + 1]));
  if (isUnclear && new Set(texts.values()).size > 1) return [{ line: goals[1].line, problem: problems.goalsUnclear() }];

  let goal = texts.get(goals[0]);
  const puzzles = inOrder.flatMap((entry) => {
    goal = texts.get(entry) ?? goal;
    return texts.has(entry) ? [] : { line: entry.line, ...withGoal(entry, goal) };
  });
  return leads ? puzzles : puzzles.reverse();
}

/** Given by a caller that heeds each puzzle's `goal`. */
export interface AnyGoal {
  /** The strict text of a goal for them all. */
  readonly asked?: string;
}

const refused = ({ line, title }: Entry, problem: Problem): Entry => ({ line, title, problem });

/** Leaves out the usual goal, and refuses a puzzle with any other, for those who can play only to the usual one. */
export function withUsualGoal(dialect: Dialect, entry: Entry): Entry {
  if ('problem' in entry || entry.goal === undefined) return entry;
  const { goal, ...rest } = entry;
  return dialect.isSolved?.(goal) ? rest : refused(entry, problems.otherGoal({ goal: excerpt(goal, 48) }));
}

/** Gives a puzzle the goal that was `asked` for, unless the file says otherwise. Unasked, the usual goal is left out. */
export function withAskedGoal(dialect: Dialect, entry: Entry, { asked }: AnyGoal): Entry {
  if ('problem' in entry) return entry;
  const { goal: stated, ...rest } = entry;
  if (asked === undefined) return stated !== undefined && dialect.isSolved?.(stated) ? rest : entry;
  if (stated === undefined || stated === asked) return { ...rest, goal: asked };
  return refused(entry, problems.twoGoals({ stated: excerpt(stated, 48), asked: excerpt(asked, 48) }));
}
