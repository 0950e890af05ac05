import type { GameEntry, PuzzleRules } from '../core/game.ts';
import { rulesTowards } from '../core/library.ts';
import { attempt, excerpt, Problem, type ProblemData } from '../core/problem.ts';
import { games } from '../games/index.ts';
import { loadDialect } from '../input/dialects/index.ts';
import type { Batch, Entry, Puzzle } from '../input/entry.ts';
import type { AnyGoal } from '../input/goals.ts';
import { readFiles, readText } from '../input/read-files.ts';
import { problems } from './problems.ts';
import { complain, fail, type Place, printJson, say } from './terminal.ts';
import { UsageError } from './usage.ts';

export interface InputFlags {
  readonly file?: string;
  readonly json?: boolean;
}

export interface GoalFlags extends InputFlags {
  readonly goal?: string;
}

type GameWith<Part extends keyof GameEntry> = GameEntry & Required<Pick<GameEntry, Part>>;

/** The game named on the command line, which must have the part that the command `needs`. */
export function chooseGame<Part extends keyof GameEntry>(id: string, needs: Part): GameWith<Part> {
  const suited = games.filter((game): game is GameWith<Part> => game[needs] !== undefined);
  const game = suited.find((entry) => entry.id === id);
  if (game) return game;
  throw new UsageError(problems.wrongGame({ game: excerpt(id), choices: suited.map((entry) => entry.id).join(', ') }));
}

export async function puzzleRules(game: GameEntry): Promise<PuzzleRules> {
  const rules = await game.rules();
  if (rules.kind === 'timed') throw new UsageError(problems.notAPuzzle({ game: game.id }));
  return rules;
}

/** All that the argument or `--file` holds. */
export async function readBatch(
  game: GameEntry,
  puzzle: string | undefined,
  { file }: InputFlags,
  goals?: AnyGoal,
): Promise<Batch> {
  if (puzzle !== undefined && file === undefined) return readText(game.id, puzzle, goals);
  if (puzzle !== undefined || file === undefined) throw new UsageError(problems.oneSource());
  const [{ findFiles }, { fileSet }] = await Promise.all([import('./find-files.ts'), loadDialect(game.id)]);
  const batch = await readFiles(game.id, findFiles(file, fileSet?.endings), goals);
  if (batch.levelpack?.warning) complain(batch.levelpack.warning.text);
  return batch;
}

/** `--goal` may be written in any way that a puzzle may. */
async function goalFlag(game: GameEntry, written: string): Promise<string> {
  const rules = await puzzleRules(game);
  const towards = attempt(() => rulesTowards(rules, written));
  if (towards instanceof Problem) throw new UsageError(towards);
  const [goal, ...more] = (await readText(game.id, written)).entries;
  if ('problem' in goal) throw new UsageError(problems.badGoal(goal.problem.text));
  if (more.length > 0) throw new UsageError(problems.severalGoals());
  return goal.puzzle;
}

/** Each with the goal that `--goal` or the input gives it. */
export async function readInputsWithGoals(
  game: GameEntry,
  puzzle: string | undefined,
  flags: GoalFlags,
): Promise<Entry[]> {
  const asked = flags.goal === undefined ? undefined : await goalFlag(game, flags.goal);
  return (await readBatch(game, puzzle, flags, { asked })).entries;
}

/** The `error` and `code` fields of a line of JSON. */
export const errorFields = ({ text, code }: ProblemData): object => ({ error: say(text), code });

/** Runs `answer`. If it throws a `Problem`, that is the answer, and the command goes on. */
export async function answerOrRefuse({ json }: InputFlags, answer: () => Promise<void>, place?: Place): Promise<void> {
  try {
    await answer();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (json) printJson({ status: 'invalid', ...errorFields(error), file: place?.file });
    fail(error, place);
  }
}

/** Gives every input its answer or its refusal, in order. */
export async function answerEach(
  entries: readonly Entry[],
  flags: InputFlags,
  answer: (entry: Extract<Entry, Puzzle>) => Promise<void>,
): Promise<void> {
  for (const entry of entries) {
    await answerOrRefuse(flags, () => ('problem' in entry ? Promise.reject(entry.problem) : answer(entry)), entry);
  }
}
