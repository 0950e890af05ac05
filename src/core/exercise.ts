import { winningMoves } from './check.ts';
import { rate } from './difficulty.ts';
import { type GameEntry, type PuzzleRules, startPuzzle } from './game.ts';
import type { Paper } from './paper.ts';
import { problems } from './problems.ts';
import { type Budget, MEGABYTE, type Solver } from './solver.ts';

/** A puzzle of a worksheet, with its answer. */
export interface Exercise {
  /** It holds no solution. */
  readonly puzzle: string;
  readonly title?: string;
  readonly status: 'optimal' | 'found' | 'unsolvable' | 'unknown';
  /** Empty unless it is solved. */
  readonly moves: readonly string[];
}

export interface ExerciseRequest {
  readonly stars: number;
  readonly seed: string;
  /** The puzzles that the worksheet has already. */
  readonly taken: readonly string[];
}

/** After so many tries a puzzle is taken although its stars differ, and at last although it is a repeat. */
const TRIES_FOR_STARS = 100;
const TRIES_FOR_NEW = 1000;
/** A search may look at its clock this often, and less in a puzzle whose long text makes each look dearer. */
const MOST_LOOKS = 5000;
const LOOKS_BY_LENGTH = 1_000_000;

/** Its clock moves on only when it is read, so a search ends the same way on every machine. */
function workBudget(position: string): Budget {
  let looks = 0;
  const milliseconds = Math.min(MOST_LOOKS, Math.ceil(LOOKS_BY_LENGTH / position.length));
  return { milliseconds, bytes: 128 * MEGABYTE, now: () => looks++ };
}

async function partsOf(game: GameEntry): Promise<[PuzzleRules, Solver, Paper]> {
  const [rules, solver, paper] = await Promise.all([game.rules(), game.solver?.(), game.paper?.()]);
  if (rules.kind !== 'puzzle' || !solver || !paper) throw problems.unknownGame({ game: game.id });
  return [rules, solver, paper];
}

/**
 * Answers a puzzle with its author's solution, or else the solver's. A solver remembers its work, which may decide
 * between equally short answers: for the same answers, ask a new one the same questions in the same order.
 */
export async function answerExercise(game: GameEntry, text: string): Promise<Exercise> {
  const [rules, solver, paper] = await partsOf(game);
  const { puzzle, title, solution = '' } = paper.takeApart?.(text) ?? { puzzle: text };
  const start = startPuzzle(rules, puzzle);
  const authors = winningMoves(rules, start, solution);
  if (authors) return { puzzle, title, status: 'found', moves: authors };
  const answer = await solver.solve(start, { metric: solver.metrics[0] }, workBudget(rules.position(start)));
  return { puzzle, title, status: answer.status, moves: 'moves' in answer ? answer.moves : [] };
}

/** Makes a puzzle that has so many stars on its game's scale, and is not taken. */
export async function dealExercise(game: GameEntry, { stars, seed, taken }: ExerciseRequest): Promise<Exercise> {
  const [[rules, , paper], generate] = await Promise.all([partsOf(game), game.generator?.()]);
  if (!generate) throw problems.unknownGame({ game: game.id });
  const scale = await paper.scale();
  for (let tried = 0; ; tried++) {
    const { puzzle } = await generate({ seed: `${seed}/${tried}`, ...paper.deals[stars - 1] });
    if (taken.includes(puzzle) && tried < TRIES_FOR_NEW) continue;
    const exercise = await answerExercise(game, puzzle);
    const traits = scale.measure({ puzzle, solution: rules.formatMoves(exercise.moves) });
    if (rate(scale, traits).stars === stars || tried >= TRIES_FOR_STARS) return exercise;
  }
}
