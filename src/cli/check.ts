import { checkSolution, type Verdict } from '../core/check.ts';
import type { Bilingual } from '../core/language.ts';
import { rulesTowards } from '../core/library.ts';
import { describeLength, printAnswer } from './draw.ts';
import { answerEach, chooseGame, errorFields, type GoalFlags, puzzleRules, readInputsWithGoals } from './inputs.ts';
import { problems } from './problems.ts';
import { fail, printJson, say } from './terminal.ts';
import { playWithin } from './time-limit.ts';
import { chooseFlag, timeFlag, UsageError } from './usage.ts';

interface CheckFlags extends GoalFlags {
  readonly metric?: string;
  readonly time?: string;
}

const ENDINGS: Readonly<Record<Exclude<Verdict['status'], 'invalid'>, Bilingual>> = {
  solved: { en: 'Solved', zh: '过关' },
  unsolved: { en: 'Legal, but not solved', zh: '走法合规，但还没过关' },
  illegal: { en: 'Stopped before an illegal move', zh: '遇到不合规则的一步，停在此处' },
};

export async function check(
  gameId: string,
  puzzle: string | undefined,
  moves: string | undefined,
  flags: CheckFlags,
): Promise<void> {
  const game = chooseGame(gameId, 'rules');
  const rules = await puzzleRules(game);
  const metric = chooseFlag('--metric', flags.metric, rules.metrics);
  const seconds = timeFlag(flags.time);
  const entries = await readInputsWithGoals(game, puzzle, flags);
  const lacksMoves = entries.every((entry) => 'puzzle' in entry && entry.moves === undefined);
  if (puzzle !== undefined && moves === undefined && lacksMoves) throw new UsageError(problems.noMoves());

  await answerEach(entries, flags, async (entry) => {
    const written = moves ?? entry.moves;
    if (written === undefined) throw problems.noMoves();
    const verdict = await playWithin(rulesTowards(rules, entry.goal), seconds, async (limited) =>
      checkSolution(limited, entry.puzzle, written, metric),
    );
    if (verdict.status === 'invalid') throw verdict.error;
    const note = verdict.note && say(verdict.note.text);
    if (flags.json) printJson({ ...verdict, note, ...('error' in verdict && errorFields(verdict.error)) });
    else {
      const [ending, length] = [ENDINGS[verdict.status], describeLength(verdict.length, metric)];
      const text = { en: `${ending.en}, ${length.en}.`, zh: `${ending.zh}，${length.zh}。` };
      printAnswer(entry.title, verdict.position, text, note);
    }
    if ('error' in verdict) fail(verdict.error, entry);
  });
}
