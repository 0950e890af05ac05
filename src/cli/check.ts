import { checkSolution, type Verdict } from '../core/check.ts';
import type { PuzzleRules } from '../core/game.ts';
import type { Bilingual } from '../core/language.ts';
import type { Entry } from '../input/entry.ts';
import { describeLength, printAnswer } from './draw.ts';
import { chooseGame, errorFields, type InputFlags, puzzleRules, readInputs, refuse } from './inputs.ts';
import { problems } from './problems.ts';
import { fail, printJson } from './terminal.ts';
import { chooseFlag, UsageError } from './usage.ts';

interface CheckFlags extends InputFlags {
  readonly metric?: string;
}

const ENDINGS: Readonly<Record<Exclude<Verdict['status'], 'invalid'>, Bilingual>> = {
  solved: { en: 'Solved', zh: '过关' },
  unsolved: { en: 'Legal, but not solved', zh: '走法合规，但还没过关' },
  illegal: { en: 'Stopped before an illegal move', zh: '遇到不合规则的一步，停在此处' },
};

function judge(rules: PuzzleRules, entry: Entry, givenMoves: string | undefined, metric: string): Verdict {
  if ('problem' in entry) return { status: 'invalid', error: entry.problem };
  const moves = givenMoves ?? entry.moves;
  if (moves === undefined) return { status: 'invalid', error: problems.noMoves() };
  return checkSolution(rules, entry.puzzle, moves.normalize('NFKC'), metric);
}

export async function check(
  gameId: string,
  puzzle: string | undefined,
  moves: string | undefined,
  flags: CheckFlags,
): Promise<void> {
  const game = chooseGame(gameId, 'rules');
  const rules = await puzzleRules(game);
  const metric = chooseFlag('--metric', flags.metric, rules.metrics);
  const entries = await readInputs(game, puzzle, flags);
  const lacksMoves = entries.every((entry) => 'puzzle' in entry && entry.moves === undefined);
  if (puzzle !== undefined && moves === undefined && lacksMoves) throw new UsageError(problems.noMoves());

  for (const entry of entries) {
    const verdict = judge(rules, entry, moves, metric);
    if (verdict.status === 'invalid') {
      refuse(verdict.error, entry.line, flags);
      continue;
    }
    if (flags.json) printJson('error' in verdict ? { ...verdict, ...errorFields(verdict.error) } : verdict);
    else {
      const [ending, length] = [ENDINGS[verdict.status], describeLength(verdict.length, metric)];
      printAnswer(entry.title, verdict.position, {
        en: `${ending.en}, ${length.en}.`,
        zh: `${ending.zh}，${length.zh}。`,
      });
    }
    if ('error' in verdict) fail(verdict.error, entry.line);
  }
}
