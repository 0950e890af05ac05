import { startPuzzle } from '../core/game.ts';
import type { Bilingual } from '../core/language.ts';
import { algorithmsOf, rulesTowards, type Solution, solveText } from '../core/library.ts';
import { METHOD, wholeMethodOf } from '../core/method.ts';
import { attempt } from '../core/problem.ts';
import type { Progress } from '../core/solver.ts';
import type { Puzzle } from '../input/entry.ts';
import { describeLength, printAnswer } from './draw.ts';
import { answerEach, chooseGame, type GoalFlags, puzzleRules, readInputsWithGoals } from './inputs.ts';
import { describeProgress, withStatus } from './progress.ts';
import { printJson, say } from './terminal.ts';
import { chooseFlag, timeFlag } from './usage.ts';

/** With fewer, the threads do better to share each puzzle. */
const PUZZLES_A_THREAD = 4;

interface SolveFlags extends GoalFlags {
  readonly metric?: string;
  readonly algorithm?: string;
  readonly time?: string;
}

function describe(solution: Solution, metric: string): Bilingual {
  if (solution.status === 'unknown') {
    return {
      en: 'No answer within the limits of time and memory. A longer --time may find one.',
      zh: '在限定的时间和内存里没能算出结果，可以调大 --time 再试。',
    };
  }
  if (solution.status === 'unsolvable') {
    return solution.reason?.text ?? { en: 'Unsolvable: no moves can win.', zh: '此题无解。' };
  }
  const { en, zh } = describeLength(solution.length, metric);
  return solution.status === 'optimal'
    ? { en: `Solved, ${en}, proved shortest.`, zh: `已解出，${zh}，已证明最短。` }
    : { en: `Solved, ${en}. A shorter solution may exist.`, zh: `已解出，${zh}，可能还有更短的解法。` };
}

function jsonOf(solution: Solution): object {
  if (solution.status === 'unknown') return solution;
  if (solution.status === 'unsolvable') return { ...solution, reason: solution.reason && say(solution.reason.text) };
  return { ...solution, stages: solution.stages?.map((stage) => ({ ...stage, goal: say(stage.goal) })) };
}

function movesOf(solution: Solution): string {
  if (!('moves' in solution)) return '';
  const stages = solution.stages?.filter(({ moves }) => moves).map(({ goal, moves }) => `  ${say(goal)}  ${moves}`);
  return [solution.moves, ...(stages ?? [])].join('\n');
}

export async function solve(gameId: string, puzzle: string | undefined, flags: SolveFlags): Promise<void> {
  const game = chooseGame(gameId, 'solver');
  const [rules, solver, method] = await Promise.all([puzzleRules(game), game.solver(), wholeMethodOf(game.method)]);
  const options = {
    metric: chooseFlag('--metric', flags.metric, solver.metrics),
    algorithm: chooseFlag('--algorithm', flags.algorithm, algorithmsOf(solver, method)),
    seconds: timeFlag(flags.time),
  };
  const threads = solver.work && (await import('./threads.ts')).solverThreads(game.id);

  const entries = await readInputsWithGoals(game, puzzle, flags);
  const puzzles = entries.filter((entry) => 'puzzle' in entry);
  const suitsOneThread = ({ puzzle, goal }: Puzzle): boolean =>
    attempt(() => solver.suitsOneThread?.(startPuzzle(rulesTowards(rules, goal), puzzle))) === true;
  const isMany = threads && options.algorithm !== METHOD && puzzles.length >= PUZZLES_A_THREAD * (1 + threads.count);
  const solutions =
    isMany && puzzles.every(suitsOneThread)
      ? (await import('./side-by-side.ts')).solveSideBySide({ game: game.id, puzzles, options }, threads.count)
      : undefined;

  await answerEach(entries, flags, async (entry) => {
    const solution =
      (await solutions?.next())?.value ??
      (await withStatus(!flags.json, (show) => {
        const onProgress = (progress: Progress): void => show(() => describeProgress(progress));
        return solveText(
          rules,
          solver,
          entry.puzzle,
          { ...options, goal: entry.goal },
          { threads, onProgress, method },
        );
      }));
    if (flags.json) return printJson(jsonOf(solution));
    const position = rules.position(startPuzzle(rules, entry.puzzle));
    printAnswer(entry.title, position, describe(solution, options.metric), movesOf(solution));
  });
}
