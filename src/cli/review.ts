import { otherReadingNote } from '../core/check.ts';
import { type PuzzleRules, startPuzzle } from '../core/game.ts';
import type { Bilingual } from '../core/language.ts';
import { algorithmsOf, rulesTowards } from '../core/library.ts';
import { wholeMethodOf } from '../core/method.ts';
import type { Review } from '../core/review.ts';
import { reportOf, reviewText } from '../core/review-text.ts';
import { describeLength, printAnswer } from './draw.ts';
import { answerEach, chooseGame, puzzleRules, readInputsWithGoals } from './inputs.ts';
import { withStatus } from './progress.ts';
import { complain, printJson, say } from './terminal.ts';
import { playWithin } from './time-limit.ts';
import { chooseFlag, timeFlag } from './usage.ts';

/** A `--time` that is short so as to cut the searches must still leave time to play the moves. */
const LEAST_SECONDS_TO_PLAY = 1;

interface ReviewFlags {
  readonly goal?: string;
  readonly metric?: string;
  readonly algorithm?: string;
  readonly time?: string;
  readonly json?: boolean;
}

function describeReview({ moves, positions, best, exact, stages }: Review, metric: string): Bilingual {
  const length = describeLength(moves.length, metric);
  const isProved = positions[0].status === 'optimal';
  const sentences: Bilingual[] = [{ en: `Played, ${length.en}.`, zh: `实走${length.zh}。` }];
  if (positions.at(-1)?.distance !== 0) sentences.push({ en: 'Not solved.', zh: '还没过关。' });
  if (positions[0].status === 'unsolvable') sentences.push({ en: 'No moves can win.', zh: '此题无解。' });
  if (isProved) sentences.push({ en: `The shortest is ${best}.`, zh: `最短 ${best} 步。` });
  else if (best !== null && stages)
    sentences.push({ en: `With each stage at its best, ${best}.`, zh: `每个阶段都走最短，只需 ${best} 步。` });
  else if (best !== null)
    sentences.push({ en: `The shortest found is ${best}.`, zh: `目前找到的最短解法是 ${best} 步。` });
  if (!exact) {
    sentences.push({
      en: 'Some moves could not be judged for certain: a longer --time may settle them.',
      zh: '有些步子还不能确定好坏，可以调大 --time 再试。',
    });
  }
  return { en: sentences.map(({ en }) => en).join(' '), zh: sentences.map(({ zh }) => zh).join('') };
}

function describeCost({ positions, lost, fatal }: Review, at: number): Bilingual | undefined {
  if (at === fatal) return { en: 'made the puzzle unwinnable', zh: '从此无法过关' };
  if (lost[at] !== null) return { en: `lost ${lost[at]}`, zh: `多走 ${lost[at]} 步` };
  const estimate = positions[at].roughLoss;
  if (!estimate) return undefined;
  return { en: `lost about ${estimate} (an estimate)`, zh: `大约多走 ${estimate} 步（估计）` };
}

function describeMistakes(review: Review): string[] {
  return review.moves.flatMap((move, at) => {
    const { better } = review.positions[at];
    const cost = better && describeCost(review, at);
    if (!cost) return [];
    const goal = review.stages?.find(({ to }) => at < to)?.goal;
    return say({
      en: `  Move ${at + 1}, ${move}: ${cost.en}. Better: ${better}${goal ? ` (${goal.en})` : ''}`,
      zh: `  第 ${at + 1} 步 ${move}：${cost.zh}，不如走 ${better}${goal ? `（${goal.zh}）` : ''}`,
    });
  });
}

function printReview(rules: PuzzleRules, review: Review, title: string | undefined, metric: string): void {
  const position = rules.position(review.positions[0].state);
  printAnswer(title, position, describeReview(review, metric), describeMistakes(review).join('\n'));
}

export async function review(gameId: string, puzzle: string, written: string, flags: ReviewFlags): Promise<void> {
  const game = chooseGame(gameId, 'solver');
  const [rules, solver, method] = await Promise.all([puzzleRules(game), game.solver(), wholeMethodOf(game.method)]);
  const metric = chooseFlag('--metric', flags.metric, solver.metrics);
  const seconds = timeFlag(flags.time);
  const options = {
    metric,
    algorithm: chooseFlag('--algorithm', flags.algorithm, algorithmsOf(solver, method)),
    seconds,
  };

  await answerEach(await readInputsWithGoals(game, puzzle, flags), flags, async (entry) => {
    const { goal } = entry;
    const played = rulesTowards(rules, goal);
    const [start, moves] = [startPuzzle(played, entry.puzzle), rules.parseMoves(written)];
    const note = otherReadingNote(played, start, moves);
    if (note) complain(note.text);
    const result = await playWithin(rules, Math.max(seconds, LEAST_SECONDS_TO_PLAY), (limited) =>
      withStatus(!flags.json, (show) => {
        const onPending = (count: number): void =>
          show(() => say({ en: `${count} positions to go`, zh: `还剩 ${count} 个局面` }));
        return reviewText(
          limited,
          solver,
          { puzzle: entry.puzzle, moves: written },
          { ...options, goal },
          { method, onPending },
        );
      }),
    );
    if (flags.json) printJson(reportOf(rules, result));
    else printReview(rules, result, entry.title, metric);
  });
}
