import type { Bilingual } from '../core/language.ts';
import { choose, DEFAULT_SECONDS } from '../core/library.ts';
import { attempt, excerpt, Problem } from '../core/problem.ts';
import { problems } from './problems.ts';

/** The command itself was written wrongly, as opposed to a puzzle in it. */
export class UsageError extends Problem {}

export function chooseFlag(flag: string, value: string | undefined, choices: readonly string[]): string {
  const choice = attempt(() => choose(flag, value, choices));
  if (choice instanceof Problem) throw new UsageError(choice);
  return choice;
}

export function wholeNumber(flag: string, text: string, min: number, max: number): number {
  const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  if (value >= min && value <= max) return value;
  throw new UsageError(problems.notInRange({ flag, value: excerpt(text), min, max }));
}

/** The seconds that `--time` allows. */
export function timeFlag(text: string | undefined): number {
  if (text === undefined) return DEFAULT_SECONDS;
  const value = Number(text);
  if (value > 0 && Number.isFinite(value)) return value;
  throw new UsageError(problems.badForm({ flag: '--time', value: excerpt(text), example: '2.5' }));
}

/** The milliseconds that `--think` gives a bot for a piece. */
export const thinkFlag = (text = '100'): number => wholeNumber('--think', text, 1, 60_000);

const PARSER_ERRORS: Readonly<Record<string, string>> = {
  'commander.unknownCommand': '没有这个命令',
  'commander.unknownOption': '没有这个选项',
  'commander.missingArgument': '缺少参数',
  'commander.optionMissingArgument': '这个选项后面缺少取值',
  'commander.excessArguments': '参数太多（含空格的内容请加引号）',
};

/** Commander speaks only English, and quotes the word at fault. */
export function wordParserError({ code, message }: { code: string; message: string }): Bilingual {
  const cause = message.replace(/^error: /, '');
  const advice = code === 'commander.excessArguments' ? ' Put quotes round text that has spaces.' : '';
  const chinese = code in PARSER_ERRORS ? `${PARSER_ERRORS[code]}：${/'(.*?)'/.exec(cause)?.[1]}` : cause;
  return { en: `${cause}${advice}\nSee fewmoves --help.`, zh: `${chinese}\n用法见 fewmoves --help。` };
}
